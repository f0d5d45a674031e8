package liege.editor.start;

import static liege.editor.widget.EditorWords.say;

import java.util.Locale;

/** An answer to a {@link GameQuestion}. Its id names its picture, and its sections in the templates. */
enum GameAnswer {
    POINTS(GameQuestion.MAP),
    HEXES(GameQuestion.MAP),
    AREAS(GameQuestion.MAP),
    CARDS(GameQuestion.TURNS),
    GENERALS(GameQuestion.TURNS),
    PHASES(GameQuestion.TURNS),
    ACTION_POINTS(GameQuestion.TURNS),
    CHITS(GameQuestion.TURNS),
    FIRE(GameQuestion.COMBAT),
    ODDS(GameQuestion.COMBAT),
    DICE_POOL(GameQuestion.COMBAT),
    OPPOSED_DICE(GameQuestion.COMBAT),
    BATTLE_CARDS(GameQuestion.COMBAT),
    OPEN(GameQuestion.SECRETS),
    HIDDEN(GameQuestion.SECRETS),
    RACE(GameQuestion.VICTORY),
    OBJECTIVES(GameQuestion.VICTORY),
    CAPITALS(GameQuestion.VICTORY),
    MAJORITIES(GameQuestion.VICTORY),
    TWO(GameQuestion.SEATS),
    THREE(GameQuestion.SEATS),
    FOUR(GameQuestion.SEATS),
    FIVE(GameQuestion.SEATS),
    SIX(GameQuestion.SEATS);

    private final GameQuestion question;

    GameAnswer(GameQuestion question) {
        this.question = question;
    }

    GameQuestion question() {
        return question;
    }

    String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** For an answer about the seats, how many. */
    int seats() {
        return compareTo(TWO) + 2;
    }

    String title() {
        return switch (this) {
            case POINTS -> say("Towns and roads");
            case HEXES -> say("Hexagons");
            case AREAS -> say("Areas");
            case CARDS -> say("Cards");
            case GENERALS -> say("Cards and generals");
            case PHASES -> say("I go, you go");
            case ACTION_POINTS -> say("Action points");
            case CHITS -> say("Chits from a cup");
            case FIRE -> say("Fire table");
            case ODDS -> say("Odds table");
            case DICE_POOL -> say("Handfuls of dice");
            case OPPOSED_DICE -> say("Dice against dice");
            case BATTLE_CARDS -> say("Battle cards");
            case OPEN -> say("Units in plain view");
            case HIDDEN -> say("Enemy units hidden");
            case RACE -> say("A race for points");
            case OBJECTIVES -> say("Objectives and losses");
            case CAPITALS -> say("Taking capitals");
            case MAJORITIES -> say("Majorities");
            case TWO, THREE, FOUR, FIVE, SIX -> say("{0} players", seats());
        };
    }

    String explanation() {
        return switch (this) {
            case POINTS -> say("Units go from point to point along lines.");
            case HEXES -> say("A grid with terrain, roads, stacking and zones of control.");
            case AREAS -> say("Provinces that border on one another.");
            case CARDS -> say("Play a card for its event, or for points that activate spaces.");
            case GENERALS -> say("A card's points activate generals, who lead their stacks.");
            case PHASES -> say("Each player moves everything, and then attacks.");
            case ACTION_POINTS -> say("Players spend a few points at a time to activate spaces.");
            case CHITS -> say("Chance decides whose formation acts next.");
            case FIRE -> say("Both sides roll on a table for the losses that they inflict.");
            case ODDS -> say("Compare the strengths, and roll once in that column.");
            case DICE_POOL -> say("Each unit throws a die for each point of strength, as blocks do.");
            case OPPOSED_DICE -> say("The highest dice of the two sides are compared in pairs.");
            case BATTLE_CARDS -> say("One side leads a card, and the other must match it or lose.");
            case OPEN -> say("All counters lie face up. Hands of cards are still secret.");
            case HIDDEN -> say("Enemy units show their backs, except in a battle.");
            case RACE -> say("Spaces score for their holder every turn. The first to 25 wins.");
            case OBJECTIVES -> say("At the end, count the spaces held and the enemies eliminated.");
            case CAPITALS -> say("Whoever loses their capital is out. If time runs out, spaces decide.");
            case MAJORITIES -> say("Every turn, the most units in a region score.");
            case TWO -> say("Face to face.");
            case THREE, FOUR, FIVE, SIX -> say("Each plays alone. A bot can take any seat.");
        };
    }
}
