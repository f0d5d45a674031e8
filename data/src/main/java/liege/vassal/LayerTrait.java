package liege.vassal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import liege.model.Point;
import liege.vassal.encoding.EncodedList;
import liege.vassal.encoding.EncodedValues;
import liege.vassal.encoding.KeyCommand;
import liege.vassal.encoding.TraitUse;
import liege.vassal.formula.Expressions;
import liege.vassal.formula.Formula;
import liege.vassal.formula.Scope;

/**
 * VASSAL's layer trait, in any of its three encodings.
 *
 * @param follows the property that picks the level, or empty
 * @param first the value of that property for the first level
 */
record LayerTrait(
        TraitUse use,
        String name,
        List<String> images,
        List<String> names,
        Point offset,
        double scale,
        boolean loops,
        boolean always,
        String follows,
        int first,
        List<Control> controls) {
    /** What a key does to a layer. */
    enum Turn {
        TOGGLE,
        UP,
        DOWN,
        RESET,
        RANDOM
    }

    record Control(Turn turn, String text, KeyCommand key) {}

    static LayerTrait of(TraitUse use) {
        EncodedList f = use.fields();
        if (use.is("emb")) {
            return oldest(use);
        }
        boolean modern = f.number(25, 0) > 0;
        List<Control> controls = new ArrayList<>();
        boolean always = modern ? f.flag(26) : f.text(3).isEmpty();
        for (Turn turn : always ? List.of(Turn.UP, Turn.DOWN) : List.of(Turn.TOGGLE, Turn.UP, Turn.DOWN)) {
            int at = turn == Turn.TOGGLE ? 0 : turn == Turn.UP ? 1 : 2;
            add(
                    controls,
                    turn,
                    f.text(1 + 3 * at),
                    modern
                            ? KeyCommand.of(f.text(27 + at))
                            : KeyCommand.letter(f.text(3 + 3 * at), f.number(2 + 3 * at, 2)));
        }
        add(controls, Turn.RESET, f.text(10), KeyCommand.of(f.text(11)));
        add(controls, Turn.RANDOM, f.text(21), KeyCommand.of(f.text(20)));
        return new LayerTrait(
                use,
                f.text(19),
                EncodedList.of(f.text(16), ',').values(),
                EncodedList.array(f.text(17)),
                new Point(f.number(14, 0), f.number(15, 0)),
                EncodedValues.decimal(f.text(31))
                        .filter(scale -> scale >= 0.01 && scale <= 4)
                        .orElse(1.0),
                !f.text(18).equals("false"),
                always,
                f.flag(22) ? f.text(23) : "",
                f.number(24, 1),
                controls.stream()
                        .filter(control -> !f.flag(22) || control.turn() == Turn.TOGGLE)
                        .toList());
    }

    private static LayerTrait oldest(TraitUse use) {
        EncodedList f = use.fields();
        String toggle = EncodedList.of(f.text(1), ';').text(0);
        List<Control> controls = new ArrayList<>();
        add(controls, Turn.TOGGLE, f.text(2), KeyCommand.letter(toggle, 2));
        add(controls, Turn.UP, f.text(4), KeyCommand.letter(f.text(3), 2));
        add(controls, Turn.DOWN, f.text(6), KeyCommand.letter(f.text(5), 2));
        List<EncodedList> levels = IntStream.range(9, Math.max(10, f.size()))
                .mapToObj(i -> EncodedList.of(f.text(i), ','))
                .toList();
        return new LayerTrait(
                use,
                "",
                levels.stream().map(level -> level.text(0)).toList(),
                levels.stream().map(level -> level.text(1)).toList(),
                new Point(f.number(7, 0), f.number(8, 0)),
                1,
                true,
                toggle.isEmpty(),
                "",
                1,
                controls);
    }

    private static void add(List<Control> controls, Turn turn, String text, Optional<KeyCommand> key) {
        key.ifPresent(stroke -> controls.add(new Control(turn, text, stroke)));
    }

    /** The level that its state says, from 1. */
    int level() {
        return Math.max(1, Math.min(images.size(), Math.abs(use.states().number(0, 1))));
    }

    boolean isActive() {
        return use.states().number(0, always ? 1 : -1) > 0;
    }

    /** Whether the property that it is drawn by, if it has one, lets it be. */
    Formula gate(Scope scope) {
        if (use.is("emb") || use.text(32).isBlank()) {
            return Formula.TRUE;
        }
        Formula off = Expressions.property(use.text(32), scope).isAmong(List.of("", "false", "0"));
        return use.text(33).equals("false") ? off : off.not();
    }

    /** Without the sign that joins it to the piece's name. */
    String levelName(int level) {
        return level >= 0 && level < names.size()
                ? EncodedValues.name(String.join(
                                "", EncodedList.of(names.get(level), '+').values()))
                        .replaceAll("^[- (]+|[- )]+$", "")
                : "";
    }
}
