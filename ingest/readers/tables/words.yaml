# A header cell that ends in one of these shows that a text file is a table. A final "s" is optional.
name_headers: [name, title, label, term, entry, who, what, nom, nombre, nome, naam, namn, navn, nimi, nazwa, imię, název,
  jméno, név, isim, имя, название, όνομα, 名前, 名称, 名字, 이름, bezeichnung, titel, titre, título, titolo,
  npc, pc, character, person, member, creature, monster, god, deity, faction, guild, location, place, settlement, town,
  city, village, region, tavern, shop, item, weapon, ship, vessel, vehicle, spell, event, quest]
