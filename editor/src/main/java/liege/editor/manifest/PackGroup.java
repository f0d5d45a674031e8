package liege.editor.manifest;

import static liege.editor.widget.EditorWords.say;

import java.util.List;
import java.util.stream.Stream;

/** The shared packs by mechanism. In each group some are alternatives, of which a game usually has one. */
enum PackGroup {
    SEQUENCE("phases card-driven action-points chit-pull", "calendar turn-order initiative-bids tracks acting"),
    ACTIVATION("activate-all activate-spaces activate-leaders point-to-point", ""),
    MOVEMENT(
            "unit-movement hex-movement",
            "forces generalship hex-units ground stacking zones-of-control interception army-boxes"),
    COMBAT("odds-combat fire-combat dice-pool opposed-dice battle-cards", "battles attacks losses retreat advance"),
    GROUND("", "control forts siege supply command tracing irregulars"),
    ECONOMY("", "reinforcements replacements redeployment treasury income purchase"),
    VICTORY("scoring objectives majorities victory", ""),
    BOARD("", "turns secret-deployment grid-movement back-and-forth rank-combat"),
    OTHER("", "");

    private final String alternatives;
    private final String helpers;

    PackGroup(String alternatives, String helpers) {
        this.alternatives = alternatives;
        this.helpers = helpers;
    }

    static PackGroup of(String pack) {
        return Stream.of(values())
                .filter(group -> group.packs().contains(pack))
                .findFirst()
                .orElse(OTHER);
    }

    List<String> alternatives() {
        return List.of(alternatives.split(" "));
    }

    /** The alternatives come first. */
    List<String> packs() {
        return List.of((alternatives + " " + helpers).strip().split(" "));
    }

    String title() {
        return switch (this) {
            case SEQUENCE -> say("Sequence of play");
            case ACTIVATION -> say("What points activate");
            case MOVEMENT -> say("Units and movement");
            case COMBAT -> say("Combat");
            case GROUND -> say("Control and supply");
            case ECONOMY -> say("New pieces and funds");
            case VICTORY -> say("Winning");
            case BOARD -> say("Board games");
            case OTHER -> say("Other rules");
        };
    }
}
