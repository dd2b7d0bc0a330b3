# Police Records: one row for each criminal, so that all his cards bear the same print.
# Goods name him by id, and his portrait is art/criminals/ID.svg.
# Fixed: 50 cards; fingerprints lettered A to F, and Al Capone's thumbprint. Open: all the rest.
- {name: A, count: 7, digit: finger, pattern: loop, alias: The Actor, trade: Swindler}
- {name: B, count: 7, digit: finger, pattern: whorl, alias: The Butler, trade: Inside man}
- {name: C, count: 7, digit: finger, pattern: arch, alias: The Cat, trade: Roof climber}
- {name: D, count: 7, digit: finger, pattern: double-loop, alias: The Dip, trade: Pickpocket}
- {name: E, count: 7, digit: finger, pattern: loop, alias: The Eel, trade: Smuggler}
- {name: F, count: 7, digit: finger, pattern: whorl, alias: The Fuse, trade: Safe blower}
- {id: capone, name: Al Capone, count: 8, digit: thumb, pattern: double-loop, alias: Al Capone, trade: Gang boss}
