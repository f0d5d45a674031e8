package liege.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import liege.model.PieceOverlay;
import liege.model.Pose;
import liege.model.Pose.WorkedOut;
import liege.model.Trait;
import liege.rules.run.EntryCalls;
import liege.rules.type.RuleFault;

/** Works out the table's formulas for one view, on a copy of the game and within one budget. */
final class TableDisplay {
    private final Consumer<RuleFault> faults;
    private final State state;
    private final int viewer;
    private final TableAccess hand;
    private final EntryCalls calls;

    /** A piece with a fault in a formula is shown as it starts. */
    TableDisplay(Moment moment, int viewer, Consumer<RuleFault> faults) {
        this.faults = faults;
        this.viewer = viewer;
        state = new State(moment.state);
        calls = new EntryCalls(state);
        hand = new TableAccess(state, viewer, moment.memory(viewer), "");
    }

    /** A pose as a view has it: with what the formulas come to, and of its values only those that a command asks about. */
    Pose of(int piece, Pose pose) {
        Trait trait = state.catalog.furniture().trait(state.stacks.get(piece, PieceArrays.KIND));
        Map<String, String> asked = new HashMap<>();
        boolean supplied = state.catalog.places.get(state.stacks.place(piece)).role() == View.Role.SUPPLY;
        WorkedOut worked = guarded(() -> TableRun.with(hand, run -> {
            trait.commands()
                    .forEach(command -> command.script().asks().stream()
                            .filter(question -> !question.value().isEmpty())
                            .forEach(question -> asked.put(
                                    question.value(), seen(run, () -> run.values.of(piece, question.value())))));
            return commands(run, supplied ? List.of() : trait.commands(), piece, overlays(run, trait, piece));
        }));
        boolean trails = trait.state("trail")
                .map(shown -> pose.value(shown) > shown.min())
                .orElse(true);
        return pose.marked(pose.moved(), trails ? pose.trail() : List.of()).shown(asked, worked);
    }

    /** The same for the table's own buttons. */
    WorkedOut buttons() {
        return guarded(() -> TableRun.with(
                hand, run -> commands(run, state.catalog.module.table().script().buttons(), -1, List.of())));
    }

    List<Tabletop.Sound> sounds() {
        return Stream.of(true, false)
                .filter(toAll -> toAll || viewer != Sight.SPECTATOR)
                .flatMap(toAll -> TableBuiltins.lastSound(state, toAll, viewer).stream())
                .toList();
    }

    private WorkedOut guarded(Supplier<WorkedOut> work) {
        try {
            return calls.unbudgeted(work);
        } catch (RuleFault fault) {
            faults.accept(fault);
            return WorkedOut.NOTHING;
        }
    }

    private String seen(TableRun run, Supplier<String> text) {
        return run.values.readBy(viewer, unused -> false, text).orElse("");
    }

    private List<String> overlays(TableRun run, Trait trait, int piece) {
        List<String> shown = new ArrayList<>();
        boolean usual = true;
        for (PieceOverlay overlay : trait.automation().overlays()) {
            boolean shows = overlay.when() == null || run.seems(overlay.when(), piece, viewer, false);
            String text = overlay.formula() == null
                    ? overlay.start()
                    : seen(
                            run,
                            () -> overlay.isText()
                                    ? TextBuiltins.string(
                                            run.text(Objects.requireNonNull(overlay.formula()), piece), state)
                                    : String.valueOf(Math.max(
                                            1,
                                            Math.min(
                                                    overlay.levels().size(),
                                                    run.number(Objects.requireNonNull(overlay.formula()), piece)))));
            shown.add(shows ? text : overlay.isText() || text.isEmpty() ? "" : "-" + text);
            usual &= shown.get(shown.size() - 1).equals(overlay.start());
        }
        return usual ? List.of() : List.copyOf(shown);
    }

    private WorkedOut commands(TableRun run, List<Trait.Command> commands, int piece, List<String> overlays) {
        List<String> hidden = new ArrayList<>();
        Map<String, String> disabled = new LinkedHashMap<>();
        for (Trait.Command command : viewer == Sight.SPECTATOR ? List.<Trait.Command>of() : commands) {
            run.bar(command, piece, viewer).ifPresent(bar -> {
                if (bar.hides()) {
                    hidden.add(command.id());
                } else {
                    disabled.put(command.id(), bar.reason());
                }
            });
        }
        return new WorkedOut(overlays, List.copyOf(hidden), disabled);
    }
}
