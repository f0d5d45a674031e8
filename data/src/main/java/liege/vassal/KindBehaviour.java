package liege.vassal;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gives each kind its flags, states and commands, and says what has become of each of its traits. */
final class KindBehaviour {
    private static final int MOST_LAYERS = 1000;

    private final Destinations destinations;
    private final ImportAccount ledger;
    private final List<BuildElement> orders;

    KindBehaviour(BuildElement module, Destinations destinations, ImportAccount ledger) {
        this.destinations = destinations;
        this.ledger = ledger;
        orders = module.all("LayeredPieceCollection").stream()
                .map(BuildElement::take)
                .sorted(Comparator.comparing(
                        order -> -EncodedList.array(order.get("layerOrder")).size()))
                .toList();
    }

    /** Why a trait that has no counterpart is left out. */
    static String why(TraitUse use) {
        return switch (use.id()) {
            case "report" -> "the log words every action itself";
            case "globalkey", "globalhotkey" -> "a command acts only on the chosen pieces";
            case "setprop", "setpieceprop", "calcProp" -> "expressions and global properties are not carried over";
            case "restrict", "hideCmd" -> "the free table forbids nothing";
            case "submenu", "menuSeparator" -> "a piece's commands are one plain list";
            case "button" -> "its command is in the menu, if it was carried over";
            case "nonRect", "nonRect2" -> "a piece is picked up by its rectangle";
            case "mat", "matPiece" -> "pieces do not move with a mat; select them together";
            case "playSound" -> "Liege plays no sounds";
            case "deselect", "border", "AreaOfEffect", "pivot", "attach", "multiLocation", "table", "cmt" ->
                "Liege has nothing like it";
            default -> "it is custom code, which is never run, or a trait that Liege does not know";
        };
    }

    void give(ImportedKind kind) {
        TraitActions reader = new TraitActions(kind, destinations);
        Map<TraitUse, List<TraitAction>> actions = new LinkedHashMap<>();
        kind.piece.uses.forEach(use -> actions.put(use, reader.of(use).toList()));
        KindCommands commands =
                new KindCommands(actions.values().stream().flatMap(List::stream).toList());
        kind.appearance.judge(ledger);
        actions.keySet().forEach(use -> flags(kind, use));
        layer(kind);
        List<ImportedKind.Feature> menu = commands.features();
        for (ChangingValue dial : kind.piece.dials) {
            boolean commanded =
                    actions.getOrDefault(dial.use(), List.of()).stream().anyMatch(commands::isDone);
            if (commanded || kind.appearance.shows(dial) || dial.equals(kind.appearance.faces)) {
                ledger.carry(dial.use());
                state(kind, dial);
            } else if (actions.getOrDefault(dial.use(), List.of()).isEmpty()) {
                ledger.drop(dial.use(), "nothing shows or changes it");
            }
        }
        kind.features.addAll(menu);
        actions.forEach((use, own) -> own.forEach(action -> {
            if (commands.isDone(action)) {
                ledger.carry(use);
            }
            ledger.drop(use, commands.flaw(action));
        }));
        actions.forEach((use, own) -> judge(kind, use, own.isEmpty()));
    }

    private static void state(ImportedKind kind, ChangingValue dial) {
        if (dial.equals(kind.appearance.faces)) {
            return;
        }
        List<Object> levels = kind.appearance.levels(dial);
        YamlWriter state = new YamlWriter()
                .put("name", dial.name())
                .put("min", dial.min(), 0)
                .put("max", levels.size() == dial.size() ? null : dial.max())
                .put("start", dial.start(), dial.min())
                .put("wrap", dial.wraps(), false)
                .put("shown", !kind.appearance.isPictured(dial), true)
                .put("levels", levels);
        kind.features.add(new ImportedKind.Feature(dial.use().origin(), "states", dial.id(), state.map()));
    }

    private static void flags(ImportedKind kind, TraitUse use) {
        if (use.is("immob")) {
            flag(
                    kind,
                    use,
                    "fixed",
                    true,
                    use.text(2).equals("V")
                            || (use.text(2).isEmpty() && use.text(1).contains("n")));
            flag(kind, use, "stacks", false, !use.text(3).equals("L"));
        }
        flag(kind, use, "marks-moves", true, use.is("markmoved"));
        flag(kind, use, "trail", true, use.is("footprint"));
    }

    private static void flag(ImportedKind kind, TraitUse use, String key, Object value, boolean set) {
        if (set) {
            kind.features.add(new ImportedKind.Feature(use.origin(), "", key, value));
        }
    }

    /** VASSAL draws the pieces that no layer lists over all the rest. */
    private void layer(ImportedKind kind) {
        for (BuildElement order : orders) {
            List<String> layers = EncodedList.array(order.get("layerOrder"));
            VassalPiece.Constant given = kind.piece.constants.get(order.get("property"));
            if (given != null && layers.contains(given.value())) {
                flag(
                        kind,
                        given.use(),
                        "layer",
                        Math.max(-MOST_LAYERS, layers.indexOf(given.value()) - layers.size()),
                        true);
                return;
            }
        }
    }

    private void judge(ImportedKind kind, TraitUse use, boolean keyless) {
        switch (use.id()) {
            case "piece", "mark", "locmsg", "basicName", "markmoved", "footprint", "obs", "rotate" -> ledger.carry(use);
            case "immob" ->
                ledger.carry(
                        use,
                        use.text(1).matches(".*[itcg].*") || use.text(2).equals("I")
                                ? "the piece is selected and snapped like any other"
                                : "");
            case "propertysheet" -> ledger.carry(use, "its values are attributes, which players cannot edit");
            case "PROP" -> {
                if (kind.piece.dial(use).isEmpty()) {
                    ledger.carry(use, ChangingValue.changes(use).isEmpty() ? "" : "the piece has too many states");
                }
            }
            case "emb2", "emb", "label" -> {}
            case "delete", "clone", "hide", "return", "sendto", "translate", "placemark", "replace", "macro" ->
                ledger.drop(use, keyless ? "it has no key" : "");
            default -> ledger.drop(use, why(use));
        }
    }
}
