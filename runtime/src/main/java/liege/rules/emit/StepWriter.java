package liege.rules.emit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import liege.model.Source;
import liege.rules.check.ChoiceStakes;
import liege.rules.check.Code;
import liege.rules.check.CodeWalk;
import liege.rules.check.Local;
import liege.rules.check.Routine;
import liege.rules.check.Step;
import liege.rules.run.Machine;
import liege.rules.type.Type;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/**
 * Writes the bytecode of one routine. One that can wait pushes its live locals on its line of play's stack before it
 * does, and starts with a switch that jumps back to each such point. Any other is a plain method.
 */
final class StepWriter extends CodeWriter {
    /** A routine that leads to no more calls than this costs no step. */
    private static final int FREE_CALLS = 12;

    private final OptionWriter options = new OptionWriter(this);
    private final Map<Integer, Label> resumptions = new TreeMap<>();

    /** The enclosing loops that pay for all their rounds when they are left. */
    private final Deque<Step.Loop> owing = new ArrayDeque<>();

    private Label onBreak = new Label();
    private Label onContinue = new Label();
    private int height = -1;

    StepWriter(Assembler assembler, Routine routine, MethodVisitor out) {
        super(assembler, routine, out);
    }

    void write() {
        Label dispatch = new Label();
        Label start = new Label();
        if (entrySlot >= 0) {
            height = freshSlot();
            out.visitJumpInsn(GOTO, dispatch);
        }
        Label begun = new Label();
        out.visitLabel(start);
        if (routine.entry == Routine.Entry.OPTION) {
            options.recall(assembler.lifter(routine));
        } else if (routine.entry == Routine.Entry.FORKED) {
            stop();
        }
        out.visitLabel(begun);
        // Calls that fan out can take for ever without any loop.
        if (callsLeft(routine, FREE_CALLS) < 0) {
            line(routine.at);
            op("tick");
        }
        steps(routine.body);
        leave();
        if (assembler.start(routine) >= 0) {
            resumption(assembler.start(routine));
            out.visitJumpInsn(GOTO, begun);
        }
        if (entrySlot >= 0) {
            out.visitLabel(dispatch);
            out.visitVarInsn(ILOAD, entrySlot);
            select(resumptions, start);
        }
        if (assembler.inlining.standsAlone(routine)) {
            pad();
        }
        out.visitMaxs(0, 0);
    }

    /** Makes the method too long to be inlined, with code that never runs. */
    private void pad() {
        Label end = new Label();
        out.visitLabel(end);
        if (end.getOffset() <= InliningPlan.MOST_INLINED_BYTES) {
            for (int size = end.getOffset(); size < InliningPlan.MOST_INLINED_BYTES; size++) {
                out.visitInsn(NOP);
            }
            stop();
        }
    }

    /** Takes all the calls that a routine leads to from an allowance, and stops counting once that is overdrawn. */
    private static int callsLeft(Routine caller, int allowance) {
        int left = allowance;
        for (Code.Call call : CodeWalk.find(caller.body, Code.Call.class)) {
            left = left <= 0 ? -1 : callsLeft(call.routine(), left - 1);
        }
        return left;
    }

    private void select(Map<Integer, Label> cases, Label otherwise) {
        out.visitLookupSwitchInsn(
                otherwise,
                cases.keySet().stream().mapToInt(key -> key).toArray(),
                cases.values().toArray(Label[]::new));
    }

    /** Returns with a result that nobody will read, or none. */
    private void leave() {
        if (routine.result != Type.Basic.VOID) {
            out.visitInsn(routine.result.isArray() ? ACONST_NULL : ICONST_0);
        }
        giveBack();
    }

    private void giveBack() {
        out.visitInsn(routine.result == Type.Basic.VOID ? RETURN : routine.result.isArray() ? ARETURN : IRETURN);
    }

    private void stop() {
        out.visitInsn(ACONST_NULL);
        out.visitInsn(ATHROW);
    }

    @Override
    void steps(List<Step> steps) {
        steps.forEach(this::step);
    }

    private void step(Step step) {
        if (step instanceof Step.Set set) {
            value(set.value());
            store(set.local());
        } else if (step instanceof Step.Do perform) {
            Code code = perform.value();
            if (code instanceof Code.Call call && call.routine().offers && !call.routine().decides) {
                either(Code.op("watched", call.at()), () -> discard(code), () -> {});
            } else {
                discard(code);
            }
        } else if (step instanceof Step.If branch) {
            either(branch.test(), () -> steps(branch.yes()), () -> steps(branch.no()));
        } else if (step instanceof Step.Loop loop) {
            loop(loop);
        } else if (step instanceof Step.Break || step instanceof Step.Continue) {
            out.visitJumpInsn(GOTO, step instanceof Step.Break ? onBreak : onContinue);
        } else if (step instanceof Step.Return back) {
            if (back.value() != null) {
                value(back.value());
            }
            owing.forEach(this::pay);
            giveBack();
        } else if (step instanceof Step.Quiet quiet) {
            steps(quiet.body());
        } else if (step instanceof Step.Choose choose) {
            choose(choose);
        } else if (step instanceof Step.Option option) {
            options.offer(option);
        } else if (step instanceof Step.Explain explain) {
            Code asked = Code.op("explaining", routine.at, new Code.Const(assembler.verb(explain.verb())));
            either(
                    asked,
                    () -> {
                        options.supply(explain.open());
                        steps(explain.body());
                    },
                    () -> {});
        } else if (step instanceof Step.Fork fork) {
            line(fork.at());
            save(assembler.start(fork.line()));
            out.visitVarInsn(ILOAD, height);
            op("fork");
        } else if (step instanceof Step.Join join) {
            int wait = wait("after together", join.at(), routine.kept.get(join));
            save(wait);
            op("join");
            leave();
            resumption(wait);
        } else {
            stop();
        }
    }

    private void discard(Code code) {
        value(code);
        if (leavesValue(code)) {
            out.visitInsn(POP);
        }
    }

    private static boolean leavesValue(Code code) {
        if (code instanceof Code.Block block) {
            return leavesValue(block.result());
        } else if (code instanceof Code.Call call) {
            return call.routine().result != Type.Basic.VOID;
        }
        return !(code instanceof Code.Invoke invoke) || invoke.target().method().getReturnType() != void.class;
    }

    private void loop(Step.Loop loop) {
        Label end = new Label();
        options.offerRun(loop, end);
        Label outerBreak = onBreak;
        Label outerContinue = onContinue;
        onBreak = new Label();
        onContinue = new Label();
        Label reentry = new Label();
        out.visitLabel(reentry);
        out.visitInsn(NOP);
        out.visitLabel(onContinue);
        // The test that ends a "for" is free, so that going through a short list costs little.
        int free = !loop.body().isEmpty() && loop.body().get(0) instanceof Step.If test && isExit(test) ? 1 : 0;
        steps(loop.body().subList(0, free));
        line(loop.at());
        // A list is short enough to be gone through on credit, but what waits would bring its debt to a later decision.
        boolean owes = loop.rounds() != null && !(routine.waits && CodeWalk.waits(loop.body()));
        if (owes) {
            owing.push(loop);
        } else if (!loop.paid()) {
            op("tick");
        }
        endRound(loop.body().subList(free, loop.body().size()), reentry, false);
        out.visitJumpInsn(GOTO, onContinue);
        out.visitLabel(onBreak);
        if (owes) {
            pay(owing.pop());
        }
        out.visitLabel(end);
        onBreak = outerBreak;
        onContinue = outerContinue;
    }

    /**
     * A round that ends in a real call, under some condition, enters its loop anew. The JIT then sees an inner loop
     * without calls, which need not load everything again in each round.
     */
    private void endRound(List<Step> steps, Label reentry, boolean conditional) {
        Step last = steps.isEmpty() ? null : steps.get(steps.size() - 1);
        if (last instanceof Step.If branch) {
            steps(steps.subList(0, steps.size() - 1));
            either(
                    branch.test(),
                    () -> endRound(branch.yes(), reentry, true),
                    () -> endRound(branch.no(), reentry, true));
            return;
        }
        steps(steps);
        if (conditional
                && last instanceof Step.Do done
                && done.value() instanceof Code.Call call
                && assembler.inlining.standsAlone(call.routine())) {
            out.visitJumpInsn(GOTO, reentry);
        }
    }

    private void pay(Step.Loop loop) {
        load(Objects.requireNonNull(loop.rounds()));
        line(loop.at());
        op("pay");
    }

    private static boolean isExit(Step.If step) {
        return step.test() instanceof Code.Compare compare
                && compare.left() instanceof Code.Load
                && step.no().isEmpty()
                && step.yes().equals(List.of(new Step.Break()));
    }

    private int wait(String what, Source at, @Nullable BitSet kept) {
        line(at);
        return assembler.wait(routine, what + " at " + at, routine.locals(Objects.requireNonNull(kept)));
    }

    /** Pushes a frame, noting how high the stack was before. */
    private void save(int wait) {
        op("height");
        out.visitVarInsn(ISTORE, height);
        for (Local local : assembler.keptAt.get(wait)) {
            load(local);
            op(Code.sized("push", local.type));
        }
        number(wait);
        op("push");
    }

    /** Starts the code that goes on from a wait. */
    private void resumption(int wait) {
        out.visitLabel(resumptions.computeIfAbsent(wait, key -> new Label()));
        List<Local> kept = assembler.keptAt.get(wait);
        for (int i = kept.size() - 1; i >= 0; i--) {
            op(Code.sized("pop", kept.get(i).type));
            store(kept.get(i));
        }
    }

    /** After something that may have suspended: returns if it did, and otherwise discards the frame and jumps. */
    private void unlessSuspended(Label target) {
        Label suspended = new Label();
        op("suspended");
        out.visitJumpInsn(IFNE, suspended);
        out.visitVarInsn(ILOAD, height);
        op("drop");
        out.visitJumpInsn(GOTO, target);
        out.visitLabel(suspended);
        leave();
    }

    @Override
    void waitingCall(Code.Call call) {
        // The arguments may wait too, so they are worked out before this frame is pushed.
        List<Code> arguments = new ArrayList<>();
        for (int i = 0; i < call.arguments().size(); i++) {
            Local held = new Local("", "", -1, call.routine().parameters.get(i).type, call.at());
            value(call.arguments().get(i));
            store(held);
            arguments.add(new Code.Load(held, call.at()));
        }
        int wait = wait("call of " + call.routine().name + "()", call.at(), routine.kept.get(call));
        Label end = new Label();
        save(wait);
        plainCall(new Code.Call(call.routine(), arguments, call.at()));
        unlessSuspended(end);
        resumption(wait);
        if (call.routine().result != Type.Basic.VOID) {
            op(Code.sized("given", call.routine().result));
        }
        out.visitLabel(end);
    }

    private void choose(Step.Choose choose) {
        Label list = new Label();
        Label asked = new Label();
        Label end = new Label();
        out.visitLabel(list);
        int wait = wait("choose", choose.at(), routine.kept.get(choose));
        save(wait);
        Label again = new Label();
        out.visitLabel(again);
        op("startListing");
        Local seat = new Local("", "", -1, Type.SEAT, choose.at());
        Local prompt = new Local("", "", -1, Type.Basic.TEXT, choose.at());
        steps(List.of(new Step.Set(seat, choose.seat())));
        load(seat);
        number(ChoiceStakes.mayBeSkipped(choose) ? 1 : 0);
        op("listFor");
        steps(List.of(new Step.Set(prompt, choose.prompt())));
        load(seat);
        load(prompt);
        number(isPatient(choose) ? 1 : 0);
        op("ask");
        steps(choose.listing());
        op("overflowed");
        out.visitJumpInsn(IFNE, again);
        op("asked");
        out.visitJumpInsn(IFNE, asked);
        out.visitVarInsn(ILOAD, height);
        op("drop");
        steps(choose.otherwise());
        out.visitJumpInsn(GOTO, end);
        out.visitLabel(asked);
        leave();

        resumption(wait);
        List<Step.Option> own = CodeWalk.options(choose.listing()).stream()
                .filter(option -> option.lifted() == null)
                .toList();
        Map<Integer, Label> cases = new TreeMap<>(Map.of(Machine.RELIST, list));
        own.forEach(option -> cases.put(assembler.number(option), new Label()));
        Label offered = new Label();
        op("chosen");
        select(cases, offered);
        for (Step.Option option : own) {
            out.visitLabel(cases.get(assembler.number(option)));
            options.recall(option);
            steps(option.body());
            out.visitJumpInsn(GOTO, end);
        }
        out.visitLabel(offered);
        if (CodeWalk.borrowsOptions(choose)) {
            perform(choose, end);
        } else {
            stop();
        }
        out.visitLabel(end);
    }

    /** Whether it always asks the same seat, and has no "otherwise" to go on with. */
    private static boolean isPatient(Step.Choose choose) {
        Code seat = Code.isOp("some", choose.seat())
                ? (Code) CodeWalk.parts(choose.seat()).get(0)
                : choose.seat();
        return (seat instanceof Code.Load || seat instanceof Code.Const)
                && !choose.otherwise().isEmpty()
                && choose.otherwise().get(0) instanceof Step.Do first
                && Code.isOp("deadEnd", first.value());
    }

    /** Runs the body of an option that another function offered. */
    private void perform(Step.Choose choose, Label end) {
        int wait = wait("option chosen", choose.at(), routine.afterChoice.get(choose));
        save(wait);
        op("perform");
        unlessSuspended(end);
        resumption(wait);
    }
}
