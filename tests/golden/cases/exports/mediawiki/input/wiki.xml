<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/">
<page><title>Wickford</title><ns>0</ns><id>1</id><revision><text>{{Infobox settlement
|population=1,200
|ruler=[[Nan Teller]]
}}
'''Wickford''' is a town at the ford.&lt;ref&gt;Census&lt;/ref&gt; {{Toll|a penny}}

== Trade ==
* Eels go down the river.
{{Secret|The wells are fouled.}}</text></revision></page>
<page><title>Nan Teller</title><ns>0</ns><id>2</id><revision><text>'''Nan Teller''' is the reeve of [[The Ford]].
[[Category:Characters]]</text></revision></page>
<page><title>The Ford</title><ns>0</ns><id>3</id><revision><text>#REDIRECT [[Wickford]]</text></revision></page>
<page><title>Template:Toll</title><ns>10</ns><id>4</id><revision><text>Travellers pay {{{1}}} to cross.</text></revision></page>
<page><title>Talk:Wickford</title><ns>1</ns><id>5</id><revision><text>Is it a town yet?</text></revision></page>
</mediawiki>
