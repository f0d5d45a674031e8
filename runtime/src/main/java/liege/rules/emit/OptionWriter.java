package liege.rules.emit;

import java.util.ArrayList;
import java.util.List;
import liege.rules.check.Code;
import liege.rules.check.CodeWalk;
import liege.rules.check.Local;
import liege.rules.check.Step;
import liege.rules.type.Type;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/** Writes the bytecode that records options, and that reads the chosen one back. */
final class OptionWriter {
    /** The numbers that {@link liege.rules.run.FrameOps#offer} records. A longer option starts with one fewer. */
    private static final int OFFERED = 3;

    /** A round of a loop through a list starts so: the test for its end, the item, and the count. */
    private static final int ROUND_START = 3;

    private final CodeWriter code;

    OptionWriter(CodeWriter code) {
        this.code = code;
    }

    /** Where an option's record holds each local that its body needs; an argument does for the local that it loads. */
    private static List<Code> record(Step.Option option) {
        List<Code> values = new ArrayList<>(option.listed());
        option.captured().stream()
                .filter(local -> !local.type.isArray())
                .filter(local -> values.stream().noneMatch(value -> loads(value, local)))
                .forEachOrdered(local -> values.add(new Code.Load(local, option.at())));
        while (values.size() < OFFERED - 1) {
            values.add(Code.FALSE);
        }
        option.captured().stream()
                .filter(local -> local.type.isArray())
                .forEach(local -> values.add(new Code.Load(local, option.at())));
        return values;
    }

    private static boolean loads(Code value, Local local) {
        return value instanceof Code.Load load && load.local() == local;
    }

    private static Type typeOf(Code recorded) {
        return recorded instanceof Code.Load load ? load.local().type : Type.INT;
    }

    private static boolean isShort(List<Code> values) {
        return values.size() <= OFFERED
                && !typeOf(values.get(values.size() - 1)).isArray();
    }

    void offer(Step.Option option) {
        List<Code> values = record(option);
        code.number(code.assembler.number(option));
        if (isShort(values)) {
            for (int i = 0; i < OFFERED; i++) {
                code.value(i < values.size() ? values.get(i) : Code.FALSE);
            }
            code.line(option.at());
            code.op("offer");
            return;
        }
        values.subList(0, OFFERED - 1).forEach(code::value);
        code.line(option.at());
        code.op("offerLonger");
        for (Code more : values.subList(OFFERED - 1, values.size())) {
            code.value(more);
            code.op(Code.sized("record", typeOf(more)));
        }
    }

    /**
     * Writes a loop that does nothing but offer one option for each item of a list, if this is one. The
     * first round is run, and the list then stands for all. A list with None in it is gone through, to find the fault.
     *
     * @param end where to go if that has been done
     */
    void offerRun(Step.Loop loop, Label end) {
        List<Step> round = loop.body();
        if (loop.rounds() == null
                || !(round.get(round.size() - 1) instanceof Step.Option option)
                || !round.subList(ROUND_START, round.size() - 1).stream().allMatch(OptionWriter::onlyChecks)) {
            return;
        }
        Step.Set item = (Step.Set) round.get(1);
        List<Code> values = record(option);
        List<Code> varying =
                values.stream().filter(value -> loads(value, item.local())).toList();
        if (!isShort(values) || varying.size() != 1) {
            return;
        }
        Code list = (Code) CodeWalk.parts(item.value()).get(0);
        Label oneByOne = new Label();
        code.jump(Code.op("isRun", loop.at(), list), false, oneByOne);
        code.steps(round.subList(1, round.size()));
        code.value(Code.op("offerRun", option.at(), list, new Code.Const(values.indexOf(varying.get(0)))));
        code.value(Code.op("pay", loop.at(), Code.op("length", loop.at(), list)));
        code.out.visitJumpInsn(Opcodes.GOTO, end);
        code.out.visitLabel(oneByOne);
    }

    private static boolean onlyChecks(Step step) {
        if (step instanceof Step.Do check) {
            Object value = Code.isOp("some", check.value())
                    ? CodeWalk.parts(check.value()).get(0)
                    : check.value();
            return value instanceof Code.Load || value instanceof Code.Const;
        }
        return false;
    }

    void recall(Step.Option option) {
        for (Code recorded : record(option)) {
            code.op(Code.sized("recall", typeOf(recorded)));
            if (recorded instanceof Code.Load load && option.captured().contains(load.local())) {
                code.store(load.local());
            } else {
                code.out.visitInsn(Opcodes.POP);
            }
        }
        supply(option.open());
    }

    void supply(List<Local> open) {
        for (int i = 0; i < open.size(); i++) {
            code.number(i);
            code.op(Code.sized("supplied", open.get(i).type));
            code.store(open.get(i));
        }
    }
}
