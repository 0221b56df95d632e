# Common words, which tell whose dictionary can mend a broken word.
en: [the, and, of, to, is, that, with, for, by, from, are, it]
de: [der, die, das, und, ist, nicht, ein, eine, mit, von, den, sich]
es: [el, los, las, "y", del, es, una, por, con, para, su, que]
fr: [le, les, des, du, et, est, une, dans, qui, pour, sur, au]
it: [il, di, che, è, della, del, per, una, gli, sono, non, nel]
nl: [het, een, van, en, dat, op, zijn, niet, met, voor, de, ook]
pt: [os, da, dos, em, um, uma, é, não, com, para, que, o]
