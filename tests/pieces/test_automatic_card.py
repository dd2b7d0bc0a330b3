import io

import pytest
import yaml
from PIL import Image

import punchboard
from punchboard.model.colours import WHITE, parse_colour
from punchboard.pieces.automatic.looks import colours_for, symbols_for
from punchboard.pieces.automatic.plan import plan_card
from punchboard.pieces.automatic.vocabulary import ICON_OF, SHAPES
from punchboard.pieces.renderer import PieceRenderer
from support import page_texts, pages, run
from tables import load, save

DECK = """\
Card Name,Qty,Type,Cost,Icon,Attack,Flying,Habitat,Rules Text,Flavour,Notes
Ember Fox,2,Creature,2,fire,d6,x,Forest,**Swift.** Attack at once.,Seen by few.,too strong
Tidecall,1,Spell,0,waves,,,,Return a creature to its owner's hand.,,
"""


def plan(folder, table, **options):
    return plan_card(load(folder, table, **options).components["cards"])


def build(folder, table, name="cards.csv", **options):
    game = load(folder, table, name, **options)
    result = punchboard.build(game, folder / "out", to="pdf")
    warnings = [str(problem) for problem in result.problems if problem.level == "warning"]
    return result.folder / "print.pdf", warnings


@pytest.mark.parametrize(
    "headings",
    [
        "Title,Copies,Effect,Flavor Text,Card Type,Mana Cost,Artwork,Symbol",
        "TITRE,Qté,Effet,Texte d'ambiance,Catégorie,Coût,Illustration,Icône",
        "Name,Anzahl,Fähigkeit,Zitat,Art,Kosten,Bild,Symbol",
        "título,cantidad,descripción,cita,tipo,coste,imagen,icono",
        "card_name,qty,abilities,description,faction,price (gold),image_file,game-icon",
    ],
)
def test_the_usual_headings_in_four_languages(tmp_path, headings):
    table = headings + "\nWolf,2,Bite,Grr,Beast,3,wolf.png,paw" * 3
    roles = ("text", "flavour", "type", "cost", "picture", "icon")
    expected = dict(zip(roles, headings.split(",")[2:], strict=True))
    assert plan(tmp_path, table).parts == {"name": "name", "count": "count", **expected}


def test_other_columns_go_by_what_they_hold(tmp_path):
    found = plan(tmp_path, DECK)
    assert (found.stats, found.ticks) == (["Attack"], ["Flying"])
    assert (found.details, found.left_off) == (["Habitat"], ["Notes"])


def test_options_overrule_the_headings(tmp_path):
    found = plan(tmp_path, DECK, columns={"text": "Notes", "cost": "none", "hide": ["Attack"]})
    assert (found.parts["text"], found.stats, found.left_off) == ("Notes", ["Cost"], ["Attack"])


def test_without_headings_the_content_decides(tmp_path):
    rows = [
        f"Event {n};{1500 + n};war;Something long ago went rather badly;{n}.jpg" for n in range(4)
    ]
    found = plan(tmp_path, "\n".join(rows))
    assert found.parts == {"name": "name", "type": "C", "text": "D", "picture": "E"}
    assert found.stats == ["B"]


@pytest.mark.parametrize("size", ["poker", "mini", "tarot", "square", "poker-landscape"])
def test_it_shows_everything_at_any_size_and_passes_the_print_checks(tmp_path, size):
    pdf, warnings = build(tmp_path, DECK, "moon_fall.csv", size=size)
    assert warnings == []
    *_, front, back = page_texts(pdf)
    for words in ("Ember Fox", "CREATURE", "Swift.", "Seen by few.", "d6", "Attack", "FLYING"):
        assert front.replace("Attack at", "").count(words) == 2, words
    assert "Habitat: Forest" in front
    assert "too strong" not in front
    assert back.upper().count("MOON") >= 3


def test_it_says_what_it_chose(tmp_path):
    result = punchboard.build(save(tmp_path, DECK), tmp_path / "out", to="pdf")
    (note,) = result.problems
    assert "name from 'Card Name', count from 'Qty', text from 'Rules Text'" in note.message
    assert "it leaves off 'Notes'" in note.message


def test_types_get_distinct_legible_colours_and_symbols():
    types = ["Spell", "Magic", "yellow", "#ffff00", *(f"Clan {n}" for n in range(26))]
    colours = colours_for(types).values()
    assert len(set(colours)) == len(set(symbols_for(types, lambda _: False).values())) == 30
    assert min(parse_colour(colour).contrast(WHITE) for colour in colours) >= 4.5


def test_a_table_without_art_takes_icons_from_its_names(tmp_path):
    def picture(table):
        return pages(build(tmp_path, table)[0])[-2].pixels

    guessed = picture("name,text\nFrost Bite,Ouch\n")
    assert (guessed == picture("name,text,icon\nFrost Bite,Ouch,snowflake\n")).all()
    assert (guessed != picture("name,text,icon\nFrost Bite,Ouch,fire\n")).any()


def test_headings_in_camel_case_become_words(tmp_path):
    table = "name,maxHP,AtEnd,VPBonus,NPCs,PvP\nWolf,1,2,3,4,5\n"
    front = page_texts(build(tmp_path, table)[0])[-2]
    assert [w for w in ("Max HP", "At End", "VP Bonus", "NPCs", "PvP") if w not in front] == []


def test_every_icon_of_the_vocabulary_exists():
    icons = PieceRenderer.without_pieces().faces.icons
    assert [name for name in {*SHAPES, *ICON_OF.values()} if not icons.has(name)] == []


def test_a_draft_prints_despite_what_it_lacks(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    table = f"name,image,icon,text\nA,a.png,,Hi\nB,,pirate-cannon,Hi\nC,,🔥,{'word ' * 900}\n"
    pdf, warnings = build(tmp_path, table)
    front = page_texts(pdf)[-2]
    assert "a.png" in front
    assert "pirate-cannon" not in front
    assert any(w.startswith("cards.csv:2:2: ") and " px" in w for w in warnings)
    assert any(w.startswith("cards.csv:3:3: ") and "no icon 'pirate-cannon'" in w for w in warnings)
    assert any(w.startswith("cards.csv:4:4: ") and "does not fit" in w for w in warnings)


def test_a_picture_is_found_in_a_folder_beside_the_table(tmp_path):
    picture = io.BytesIO()
    Image.new("RGB", (900, 900), (255, 0, 255)).save(picture, "PNG")
    save(tmp_path, picture.getvalue(), "images/a.png")
    pdf, warnings = build(tmp_path, "name,image,text\nA,a.png,Hi\n")
    left, _, right, _ = pages(pdf)[-2].bounds((255, 0, 255))
    assert (warnings, round(right - left)) == ([], pytest.approx(55, abs=1))


def test_headings_and_types_are_only_ever_text(tmp_path):
    table = 'name,type,{{ 7*7 }},it\'s \\ "x",title,min,row\nA,<<,1,2,Sir,4,5\nB,{{ 6*6 }},1,2,Dame,4,5\n'
    front = page_texts(build(tmp_path, table)[0])[-2]
    assert "{{ 6*6 }}" in front
    assert "Title: Sir" in front
    assert "49" not in front


def test_a_game_without_a_template_gets_it_with_its_derived_fields(game):
    game.game("components: {cards: {rows: [{name: Wolf, cost: 9}], derive: {resale: cost * 9}}}")
    assert game.problems() == []
    assert "81 Resale" in page_texts(game.pdf())[-2]


def test_a_finished_game_gets_no_stand_ins(game):
    game.game("components: {cards: {rows: [{name: Wolf, icon: pirate-cannon}]}}")
    assert "there is no icon 'pirate-cannon'" in game.error()


def test_a_component_without_rows_shows_its_title(game):
    game.game("components: {first-player: {back: none}}")
    (front,) = page_texts(game.pdf())
    assert front.count("First player") == 2  # on the card, and in the sheet's label


@pytest.mark.parametrize(
    ("column", "cells", "use"),
    [
        ("Skin", ["decks/a.html", "decks/b.html"], "hide"),
        ("@layer", ["top", "low"], "hide"),
        ("Badge", ["ico_sun", "ico_moon"], "hide"),
        ("Title font", ["Arial", "Times"], "hide"),
        ("Art status", ["Final", "Sketch"], "hide"),
        ("Record", ["9f86d081884c7d65", "2c26b46b68ffc68f"], "hide"),
        ("Wash", ["#ffeedd", "0x223344"], "colour"),
        ("Keyword", ["first_strike", "double_jump"], "details"),
        ("Text 2", ["Rest", "Run"], "text"),
        ("At dusk", ["Draw two cards.", "Lose a life."], "text"),
        ("Nr.", ["1", "2"], "serial"),
        ("Reach", ["x", "3"], "stats"),
        ("Swims", ["oui", "non"], "ticks"),
    ],
)
def test_a_column_is_judged_by_its_values_too(tmp_path, column, cells, use):
    table = f"Name,Text,{column}\nCat,Nap.,{cells[0]}\nRat,Gnaw.,{cells[1]}\n"
    assert plan(tmp_path, table).uses[column] == use


def test_the_art_is_the_column_of_files_that_changes(tmp_path):
    table = "Base,Figure,Name,Perk\nb.png,c.png,Cat,Sleep one more turn\nb.png,r.png,Rat,\n"
    uses = plan(tmp_path, table).uses
    assert uses == {"Base": "hide", "Figure": "picture", "name": "name", "Perk": "text"}


def test_notes_are_the_text_when_nothing_else_is(tmp_path):
    assert plan(tmp_path, "Name,Notes\nCat,Skip the next turn.\n").parts["text"] == "Notes"


@pytest.mark.parametrize(
    ("notes", "rules"),
    [
        (("Draw 2 cards.", "Each player discards one."), ["Description", "Notes"]),
        (("Too strong in the last test.", "Draw 2 instead?"), ["Description"]),
    ],
)
def test_notes_that_instruct_the_players_are_rules_too(tmp_path, notes, rules):
    table = "Name,Description,Notes\nCat,It naps all day.,{}\nRat,It gnaws wood.,{}\n"
    assert plan(tmp_path, table.format(*notes)).rules == rules


def test_any_judgement_can_be_overruled(tmp_path):
    deck = load(tmp_path, DECK).components["cards"]
    chosen = {"Habitat": "type", "Notes": "details", "Cost": "stats", "Attack": "hide"}
    assert plan_card(deck, chosen).uses.items() >= chosen.items()
    given = plan(tmp_path, DECK, columns={"text": ["Notes", "Rules Text"], "details": "Attack"})
    assert (given.rules, given.details) == (["Notes", "Rules Text"], ["Attack", "Habitat"])


def test_several_columns_of_rules_print_in_order_and_ticks_stay_ticks(tmp_path):
    table = (
        "Name,By day,By night,Reach,Swims\nCat,Nap a lot.,Hunt a rat.,x,non\nRat,,Gnaw on it.,3,oui"
    )
    front = page_texts(build(tmp_path, table)[0])[-2]
    assert "By day: Nap a lot. By night: Hunt a rat. Reach" in front
    assert (front.count("By day"), front.count("SWIMS")) == (1, 1)


@pytest.mark.parametrize("size", ["poker", "mini"])
@pytest.mark.parametrize(
    "table",
    [
        "Name,Text," + ",".join(f"Skill no. {n}" for n in range(14)) + "\nCat,Nap." + ",10" * 14,
        "Name,Höchstgeschwindigkeit,Average litter size per year,Weight\nCat,48,12,4500 g",
        f"Name,Text\n{'Z' * 44},Now shout {'Aa' * 40}h and sit down.",
        "Name,Type,Cost,Text\nThe Very Last Keeper of the Nine Keys,"
        "Legendary Enchantment Creature of the Deep Woods,10 gold,Nap.",
        "Name,Text\nCat,Nap." + ",pasted by mistake" * 40 + "\nRat,Gnaw.",
    ],
    ids=["many stats", "long labels", "long words", "long title and type", "stray cells"],
)
def test_it_holds_up(tmp_path, table, size):
    warnings = punchboard.check(load(tmp_path, table, size=size))
    assert [str(warning) for warning in warnings if "no heading" not in warning.message] == []


def test_a_tall_figure_keeps_its_head_and_feet(tmp_path):
    figure = Image.new("RGB", (600, 1400), "white")
    figure.paste((255, 0, 255), (0, 0, 600, 60))
    figure.paste((0, 255, 0), (0, 1340, 600, 1400))
    figure.save(tmp_path / "tall.png")
    front = pages(build(tmp_path, "Name,Image,Text\nA,tall.png,Stand still.")[0])[-2]
    assert front.bounds((255, 0, 255)) and front.bounds((0, 255, 0))


def test_a_type_is_listed_once_however_it_is_spelt(tmp_path):
    table = save(tmp_path, "Name,Type,Text\nAa,Animal,Run.\nAa,animal ,Run.\nBb,Spell,Zap.")
    assert run("new", tmp_path / "g", "--from", table).exit_code == 0
    let = yaml.safe_load((tmp_path / "g/templates/card.yaml").read_text("utf-8"))["let"]
    assert list(let["colours"]) == list(let["symbols"]) == ["Animal", "Spell"]
    assert let["telling_symbols"].count("paw") == 1
    assert run("build", tmp_path / "g", "--to", "svg", "-o", tmp_path / "out").exit_code == 0
    for id_ in ("aa", "aa-2"):
        assert let["colours"]["Animal"] in (tmp_path / f"out/g/svg/cards/{id_}.svg").read_text()


def test_an_initial_follows_the_translated_name(game):
    game.game("components: {cards: {rows: [{name: Zap, text: Hit it.}]}}")
    assert run("translate", game.path, "fr").exit_code == 0
    entries = yaml.safe_load((game.path / "translations/fr.yaml").read_text("utf-8"))
    assert "Z" not in [entry["source"] for entry in entries]
    for more, initial in (("", "P"), ("- {source: Z, translation: Q}", "Q")):
        game.write("translations/fr.yaml", f"- {{source: Zap, translation: Paf}}\n{more}")
        pdf = game.build(lang="fr", to="pdf").folder / "print.pdf"
        assert initial in page_texts(pdf)[-2].split()
