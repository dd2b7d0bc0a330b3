# Receive Goods. The advance and the interest are derived in game.yaml.
# Fixed: 50 cards, worth $200 to $20,000, each either marked or secured.
# Open: the mix. Every type has one secured item and one of Capone's; every letter marks six.

- {id: china-a, type: bone-china, value: 200, mark: a, story: Teapot with a glued lid}
- {id: china-d, type: bone-china, value: 200, mark: d, story: Boarding-house tea set}
- {id: china-b, type: bone-china, value: 600, mark: b, story: An aunt’s Sunday best}
- {id: china-e, type: bone-china, value: 1000, mark: e, story: Unused wedding present}
- {id: china-capone, type: bone-china, value: 1000, mark: capone, story: Smells faintly of gin}
- {id: china-secured, type: bone-china, secured: yes, story: Boxed with its receipt}
- {id: china-c, type: bone-china, value: 4000, mark: c, story: From an ocean liner}
- {id: china-f, type: bone-china, value: 6000, mark: f, story: An ambassador’s service}

- {id: silver-c, type: silverware, value: 200, mark: c, story: Mostly nickel}
- {id: silver-f, type: silverware, value: 600, mark: f, story: Stamped with a hotel’s crest}
- {id: silver-a, type: silverware, value: 1000, mark: a, story: The initials filed off}
- {id: silver-d, type: silverware, value: 2000, mark: d, story: A judge’s table silver}
- {id: silver-secured, type: silverware, secured: yes, story: Hallmarked and insured}
- {id: silver-capone, type: silverware, value: 4000, mark: capone, story: Dented at a banquet}
- {id: silver-b, type: silverware, value: 6000, mark: b, story: Missed by the bishop}

- {id: art-e, type: art-works, value: 600, mark: e, story: The paint is still wet}
- {id: art-c, type: art-works, value: 1000, mark: c, story: Seascape in a better frame}
- {id: art-secured, type: art-works, secured: yes, story: Bought from the painter}
- {id: art-a, type: art-works, value: 4000, mark: a, story: Once hung at the yacht club}
- {id: art-d, type: art-works, value: 6000, mark: d, story: School of somebody Dutch}
- {id: art-capone, type: art-works, value: 10000, mark: capone, story: Used to hide a wall safe}
- {id: art-f, type: art-works, value: 20000, mark: f, story: An old master}

- {id: jewels-a, type: jewellery, value: 600, mark: a, story: A chorus girl’s paste}
- {id: jewels-b, type: jewellery, value: 2000, mark: b, story: The engagement is off}
- {id: jewels-secured, type: jewellery, secured: yes, story: Left in a proven will}
- {id: jewels-e, type: jewellery, value: 4000, mark: e, story: Found at the opera}
- {id: jewels-c, type: jewellery, value: 6000, mark: c, story: A film star’s pearls}
- {id: jewels-d, type: jewellery, value: 10000, mark: d, story: An exiled countess’s last}
- {id: jewels-capone, type: jewellery, value: 20000, mark: capone, story: Ask no questions}

- {id: watch-e, type: timepieces, value: 200, mark: e, story: Right twice a day}
- {id: watch-c, type: timepieces, value: 600, mark: c, story: A conductor’s watch}
- {id: watch-f, type: timepieces, value: 1000, mark: f, story: For forty years’ service}
- {id: watch-secured, type: timepieces, secured: yes, story: With the maker’s papers}
- {id: watch-b, type: timepieces, value: 4000, mark: b, story: A banker’s gold hunter}
- {id: watch-capone, type: timepieces, value: 6000, mark: capone, story: Meant for an alderman}
- {id: watch-a, type: timepieces, value: 10000, mark: a, story: Swiss minute repeater}

- {id: violin-b, type: instruments, value: 200, mark: b, story: Pawned by the neighbours}
- {id: violin-d, type: instruments, value: 1000, mark: d, story: Dance-band fiddle}
- {id: violin-e, type: instruments, value: 2000, mark: e, story: Left in a taxicab}
- {id: violin-secured, type: instruments, secured: yes, story: A professor’s own}
- {id: violin-capone, type: instruments, value: 4000, mark: capone, story: He needed only the case}
- {id: violin-f, type: instruments, value: 4000, mark: f, story: The first violin’s second}
- {id: violin-c, type: instruments, value: 10000, mark: c, story: Labelled Cremona}

- {id: gramophone-f, type: gramophones, value: 200, mark: f, story: Plays a little flat}
- {id: gramophone-d, type: gramophones, value: 600, mark: d, story: With one foxtrot}
- {id: gramophone-b, type: gramophones, value: 1000, mark: b, story: A parlour model}
- {id: gramophone-a, type: gramophones, value: 1000, mark: a, story: Still warm from the party}
- {id: gramophone-secured, type: gramophones, secured: yes, story: Every instalment paid}
- {id: gramophone-capone, type: gramophones, value: 2000, mark: capone, story: Out of a speakeasy}
- {id: gramophone-e, type: gramophones, value: 4000, mark: e, story: Mahogany and gilt}
