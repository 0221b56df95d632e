<compendium version="5">
<monster><name>Ash Hound</name><size>M</size><type>monstrosity</type><ac>13 (hide)</ac><hp>22 (4d8)</hp><cr>1/2</cr>
<trait><name>Nose</name><text>The hound smells smoke from a league away.</text></trait></monster>
<item><name>Tide Bell</name><detail>wondrous item, rare</detail><text>A bell that rings by itself at the ebb.</text></item>
<spell><name>Tide Call</name><level>2</level><school>C</school><text>The nearest water rises to your knees.</text></spell>
</compendium>
