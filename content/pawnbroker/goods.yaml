# Receive Goods. The advance and the interest are derived in game.yaml.
# Fixed: 50 cards, worth $200 to $20,000, each either marked or secured.
# Open: the mix. Most goods are worth $1,000 or $4,000, so that an auction card usually finds one.
# Each is drawn by art/PICTURE.svg, washed with its tint. No two have the same picture and tint.

- {id: china-a, type: bone-china, value: 200, mark: a, picture: bone-china, tint: "#6f9fd0", story: Teapot with a glued lid}
- {id: china-d, type: bone-china, value: 1000, mark: d, picture: plate, tint: "#6f9fd0", story: A boarding house’s best}
- {id: china-b, type: bone-china, value: 1000, mark: b, picture: spaniel, tint: "#6f9fd0", story: From an aunt’s mantel}
- {id: china-e, type: bone-china, value: 1000, mark: e, picture: tureen, tint: "#6f9fd0", story: Unused wedding present}
- {id: china-capone, type: bone-china, value: 1000, mark: capone, picture: bone-china, tint: "#7fb08f", story: Smells faintly of gin}
- {id: china-secured, type: bone-china, secured: yes, picture: plate, tint: "#7fb08f", story: Boxed with its receipt}
- {id: china-c, type: bone-china, value: 4000, mark: c, picture: tureen, tint: "#7fb08f", story: From an ocean liner}
- {id: china-f, type: bone-china, value: 4000, mark: f, picture: bone-china, tint: "#d48a94", story: An ambassador’s service}
- {id: china-vase, type: bone-china, value: 4000, mark: a, picture: vase, tint: "#6f9fd0", story: "Ming, or nearly"}
- {id: china-spaniel, type: bone-china, value: 4000, mark: d, picture: spaniel, tint: "#7fb08f", story: The better of a pair}
- {id: china-heirloom, type: bone-china, secured: yes, picture: vase, tint: "#7fb08f", story: Never once held flowers}
- {id: china-royal, type: bone-china, value: 10000, mark: e, picture: vase, tint: "#d48a94", story: A tsar’s umbrella stand}

- {id: silver-c, type: silverware, value: 200, mark: c, picture: cutlery, tint: "#ccd4d9", story: Mostly nickel}
- {id: silver-f, type: silverware, value: 1000, mark: f, picture: coffee-pot, tint: "#ccd4d9", story: Stamped with a hotel’s crest}
- {id: silver-a, type: silverware, value: 1000, mark: a, picture: tankard, tint: "#ccd4d9", story: The initials filed off}
- {id: silver-d, type: silverware, value: 1000, mark: d, picture: cutlery, tint: "#d9d2b8", story: A judge’s table silver}
- {id: silver-secured, type: silverware, secured: yes, picture: coffee-pot, tint: "#d9d2b8", story: Hallmarked and insured}
- {id: silver-capone, type: silverware, value: 4000, mark: capone, picture: trophy, tint: "#ccd4d9", story: Dented at a banquet}
- {id: silver-b, type: silverware, value: 4000, mark: b, picture: silverware, tint: "#ccd4d9", story: Missed by the bishop}
- {id: silver-cup, type: silverware, value: 1000, mark: e, picture: trophy, tint: "#d9d2b8", story: Second in a field of two}
- {id: silver-tankard, type: silverware, value: 4000, mark: c, picture: tankard, tint: "#d9d2b8", story: Dry since Prohibition}
- {id: silver-sticks, type: silverware, secured: yes, picture: silverware, tint: "#d9d2b8", story: Three generations’ polish}
- {id: silver-pot, type: silverware, value: 4000, mark: f, picture: coffee-pot, tint: "#b4c2cf", story: Poured for a president}
- {id: silver-hot, type: silverware, value: 1000, mark: capone, picture: tankard, tint: "#b4c2cf", story: Stopped a bullet}

- {id: art-e, type: art-works, value: 200, mark: e, picture: still-life, tint: "#dcae4c", story: The paint is still wet}
- {id: art-c, type: art-works, value: 1000, mark: c, picture: art-works, tint: "#dcae4c", story: Seascape in a better frame}
- {id: art-secured, type: art-works, secured: yes, picture: windmill, tint: "#dcae4c", story: Bought from the painter}
- {id: art-a, type: art-works, value: 4000, mark: a, picture: art-works, tint: "#8fb08a", story: Once hung at the yacht club}
- {id: art-d, type: art-works, value: 4000, mark: d, picture: windmill, tint: "#8fb08a", story: School of somebody Dutch}
- {id: art-capone, type: art-works, value: 10000, mark: capone, picture: portrait, tint: "#dcae4c", story: Used to hide a wall safe}
- {id: art-f, type: art-works, value: 20000, mark: f, picture: portrait, tint: "#8fb08a", story: An old master}
- {id: art-b, type: art-works, value: 1000, mark: b, picture: bust, tint: "#dcae4c", story: "A Caesar, or a senator"}
- {id: art-pears, type: art-works, value: 1000, mark: a, picture: still-life, tint: "#8fb08a", story: Painted to pay for lunch}
- {id: art-marble, type: art-works, value: 4000, mark: e, picture: bust, tint: "#8fb08a", story: The museum has a copy}
- {id: art-heirloom, type: art-works, secured: yes, picture: bust, tint: "#c9836a", story: With its export papers}
- {id: art-mill, type: art-works, value: 1000, mark: f, picture: windmill, tint: "#c9836a", story: Signed on both sides}
- {id: art-hot, type: art-works, value: 4000, mark: capone, picture: still-life, tint: "#c9836a", story: The bottle is evidence}

- {id: jewels-a, type: jewellery, value: 1000, mark: a, picture: tiara, tint: "#a8475c", story: A chorus girl’s paste}
- {id: jewels-b, type: jewellery, value: 1000, mark: b, picture: ring, tint: "#a8475c", story: The engagement is off}
- {id: jewels-secured, type: jewellery, secured: yes, picture: cameo, tint: "#a8475c", story: Left in a proven will}
- {id: jewels-e, type: jewellery, value: 4000, mark: e, picture: cameo, tint: "#4f8fa8", story: Found at the opera}
- {id: jewels-c, type: jewellery, value: 4000, mark: c, picture: jewellery, tint: "#a8475c", story: A film star’s pearls}
- {id: jewels-d, type: jewellery, value: 4000, mark: d, picture: tiara, tint: "#4f8fa8", story: An exiled countess’s last}
- {id: jewels-capone, type: jewellery, value: 20000, mark: capone, picture: jewellery, tint: "#4f8fa8", story: Ask no questions}
- {id: watch-b, type: jewellery, value: 4000, mark: b, picture: timepieces, tint: "#e3b64f", story: A banker’s gold hunter}
- {id: watch-c, type: jewellery, value: 1000, mark: c, picture: timepieces, tint: "#ccd4d9", story: A conductor’s watch}
- {id: watch-secured, type: jewellery, secured: yes, picture: timepieces, tint: "#d9966a", story: With the maker’s papers}
- {id: watch-capone, type: jewellery, value: 4000, mark: capone, picture: timepieces, tint: "#8fb08a", story: Meant for an alderman}
- {id: jewels-ring, type: jewellery, secured: yes, picture: ring, tint: "#4f8fa8", story: Every instalment paid}
- {id: jewels-cameo, type: jewellery, value: 1000, mark: d, picture: cameo, tint: "#5f9c78", story: Somebody’s grandmother}
