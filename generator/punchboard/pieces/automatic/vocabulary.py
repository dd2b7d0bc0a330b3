"""Colours and icons for the words that card games use."""

from __future__ import annotations

# All take white lettering. The first few also differ for people with colour blindness.
PALETTE = (
    "#2b5278", "#a8392b", "#2f6f4f", "#6b3f8f", "#8f5f0a", "#16707f", "#a02f68", "#5c6b1a",
    "#3a49a8", "#6e4128", "#b04a12",
)  # fmt: skip
UNTYPED = "#62666d"
SHAPES = (
    "star-four-points", "moon-waning-crescent", "clover", "white-balance-sunny", "fleur-de-lis",
    "hexagram", "feather", "flower", "snowflake", "leaf", "triangle", "square", "circle", "hexagon",
    "rhombus", "bell", "anchor", "key", "eye", "cloud", "flag", "puzzle", "crown", "paw",
)  # fmt: skip

_COLOURS = {
    "#a8392b": "red rouge rot rojo fire feu feuer fuego attack attaque angriff ataque hearts",
    "#2b5278": "blue bleu blau azul water eau wasser agua defence defense",
    "#2f6f4f": "green vert grun verde nature forest foret wald bosque clubs creature",
    "#8f5f0a": "yellow jaune gelb amarillo gold treasure item",
    "#6b3f8f": "purple violet lila morado spell magic sort zauber hechizo",
    "#b04a12": "orange naranja diamonds",
    "#a02f68": "pink rose rosa",
    "#6e4128": "brown marron braun earth location",
    "#16707f": "event",
    "#26282c": "black noir schwarz negro spades",
    "#6b6f76": "white blanc weiss blanco grey gray gris grau",
}
_ICONS = {
    "sword": "attack atk power strength damage dmg weapon blade dagger sabre slash strike duel "
    "glaive epee schwert espada attaque force degats arme "
    "angriff starke schaden waffe ataque fuerza dano arma",
    "shield": "defence defense def armor armour toughness block guard helm helmet bouclier schild "
    "escudo armure verteidigung rustung "
    "defensa armadura",
    "heart": "health hp life love healing heal vie pv leben vida salud",
    "star": "vp victory points score punkte siegpunkte puntos",
    "circle-multiple": "coin coins money value price valeur wert valor geld argent oro dinero",
    "gold": "gold ingot",
    "pine-tree": "wood log logs lumber forest bois holz madera",
    "anvil": "steel iron metal fer eisen hierro",
    "terrain": "stone rock rocks ore land mountain cave pierre stein piedra",
    "food-apple": "food apple fruit nourriture nahrung comida",
    "run-fast": "speed move movement vitesse tempo velocidad",
    "bullseye-arrow": "range targeting portee reichweite alcance",
    "flash": "energy action instant lightning bolt spark shock energie energia aktion accion",
    "auto-fix": "spell magic mana sorcery wizard sort magie zauber hechizo magia",
    "paw": "creature monster beast animal werewolf wolf fox bear lion tiger claw "
    "loup lobo monstre kreatur criatura monstruo",
    "account": "character hero person personnage heros held personaje heroe",
    "account-group": "friends team ally interactive",
    "bag-personal": "item equipment objet gegenstand objeto",
    "calendar-star": "event evenement ereignis evento",
    "map-marker": "location place lieu ort lugar",
    "treasure-chest": "treasure chest loot tresor schatz tesoro",
    "help-circle": "question frage pregunta",
    "lightbulb-on": "answer idea smart inspiration invention reponse antwort respuesta",
    "alert": "trap piege falle trampa",
    "fire": "flame flaming burning fireball blaze ember inferno charcoal coal feu feuer fuego",
    "water": "eau wasser agua",
    "cards-heart": "hearts coeur herz corazones",
    "cards-diamond": "diamonds carreau karo diamantes",
    "cards-club": "clubs trefle kreuz treboles",
    "cards-spade": "spades pique pik picas",
    "cog": "gear gears mechanical",
    "diamond-stone": "gem jewel jeweled",
    "link-variant": "chain chains",
    "bow-arrow": "bow arrow arrowhead crossbow archer",
    "bomb": "cannon explosion blast dynamite",
    "spear": "harpoon trident",
    "package-variant-closed": "crate box",
    "sail-boat": "ship galleon boat",
    "chess-rook": "tower turret fortress tour turm torre",
    "crown": "king queen throne empire",
    "scale-balance": "scales justice",
    "pickaxe": "mine mining",
    "shoe-formal": "boots",
    "sign-direction": "sign signs crossroad",
    "handshake": "hands",
    "chat": "talk say",
    "arm-flex": "muscle",
    "book-open-variant": "book rules regles",
    "dice-d20": "dice",
    "sword-cross": "battle war fight warrior soldier army bataille guerre schlacht krieg batalla",
    "chess-knight": "knight cavalry chevalier ritter caballero",
    "wizard-hat": "mage witch sorcerer warlock sorcier hexe zauberer mago bruja",
    "skull": "death dead undead skeleton zombie curse poison plague mort peste tod muerte",
    "bottle-tonic": "potion elixir trank pocion",
    "script-text": "scroll tablet contract parchemin",
    "snowflake": "ice frost winter blizzard glace eis hielo",
    "weather-lightning": "storm thunder tempest orage sturm tormenta",
    "weather-windy": "wind gust steam vent viento",
    "white-balance-sunny": "sun dawn soleil sonne sol",
    "weather-night": "moon night lune nuit mond nacht luna noche",
    "waves": "sea ocean river lake tide flood mer meer",
    "sprout": "plant growth regrowth harvest farm",
    "barley": "wheat grain ble weizen trigo",
    "home-group": "village town city ville dorf stadt ciudad",
    "storefront": "market merchant shop trade marche markt mercado",
    "domino-mask": "thief rogue spy bandit voleur dieb ladron",
    "hammer-wrench": "build repair workshop forge smith",
    "pillar": "temple ruins monument obelisk",
    "axe-battle": "cleave chop hache axt hacha",
    "pistol": "gun rifle revolver",
    "rodent": "rat mouse",
    "bee": "honey honeycomb hive",
    "map-marker-path": "trail path journey quest",
    "trending-up": "progress progression upgrade",
    "eye-off": "blind blindfold hide stealth",
}

COLOUR_OF = {word: colour for colour, words in _COLOURS.items() for word in words.split()}
ICON_OF = {word: icon for icon, words in _ICONS.items() for word in words.split()}
