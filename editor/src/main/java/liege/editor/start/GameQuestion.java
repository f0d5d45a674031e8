package liege.editor.start;

import static liege.editor.widget.EditorWords.say;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What a designer is asked about a new game. */
enum GameQuestion {
    MAP,
    TURNS,
    COMBAT,
    SECRETS,
    VICTORY,
    SEATS;

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The first is the usual one. */
    List<GameAnswer> answers() {
        return Stream.of(GameAnswer.values())
                .filter(answer -> answer.question() == this)
                .toList();
    }

    String title() {
        return switch (this) {
            case MAP -> say("Map");
            case TURNS -> say("Turns");
            case COMBAT -> say("Combat");
            case SECRETS -> say("Secrets");
            case VICTORY -> say("Victory");
            case SEATS -> say("Seats");
        };
    }

    String wording() {
        return switch (this) {
            case MAP -> say("What does the map look like?");
            case TURNS -> say("How do the players take turns?");
            case COMBAT -> say("How is a battle decided?");
            case SECRETS -> say("What do the players see?");
            case VICTORY -> say("How is the game won?");
            case SEATS -> say("How many play?");
        };
    }
}
