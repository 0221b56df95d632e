<root version="4.5" release="8">
<battle><id-00001><name type="string">Cellar fight</name></id-00001></battle>
<encounter><category name="Locations"><id-00001><name type="string">Old Mill</name>
<text type="formattedtext"><p>A mill that has stood idle since the flood.</p><linklist><link class="npc" recordname="npc.id-00001">What lives below</link></linklist></text></id-00001></category></encounter>
<item><id-00001><name type="string">Key of Floods</name><isidentified type="number">0</isidentified><nonid_name type="string">Rusty Key</nonid_name>
<nonidentified type="string">An iron key, always wet.</nonidentified><description type="formattedtext"><p>It opens the weir.</p></description></id-00001></item>
<npc><id-00001><name type="string">Flour Rat</name><size type="string">Small</size><type type="string">beast</type><ac type="number">12</ac><hp type="number">7</hp><cr type="string">1/8</cr>
<traits><id-00001><name type="string">Dusty</name><desc type="string">The rat leaves white tracks.</desc></id-00001></traits></id-00001></npc>
</root>
