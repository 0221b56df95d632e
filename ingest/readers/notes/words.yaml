# Words of Markdown note tools.
picture_keys: [image, img, portrait, art, cover, picture, banner, thumbnail, token]

# A callout, toggle or class of such a name is secret whatever a world's own words are.
secret_markers: [secret, secrets, gm, dm, private, hidden, spoiler, spoilers, gm only, dm only, gmonly, dmonly, gm note,
  dm note, gm notes, dm notes, gm secret, dm secret, gm secrets, dm secrets, gm info, dm info, for the gm, for the dm]

# Attributes of a site builder's components and shortcodes.
title_attributes: [title, label, name, caption, text, heading, header, summary]
layout_attributes: [class, classname, style, id, key, slot, href, link, to, url, src, alt, icon, variant, theme, color,
  width, height, align, target, rel, lang, open, value, default, groupid, d, points, viewbox, transform, xmlns, onclick,
  datetime]
