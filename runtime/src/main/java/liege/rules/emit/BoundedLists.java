package liege.rules.emit;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.model.Source;
import liege.rules.check.Code;
import liege.rules.check.Local;
import liege.rules.check.Step;
import liege.rules.type.Type;
import org.jspecify.annotations.Nullable;

/**
 * Lists whose greatest length is known before they are made: short ones and texts that are written out, and
 * comprehensions that go once through a list of numbers. They fill an array of their own, and leave alone the machine's
 * scratch stack, which may have to grow at any item.
 */
final class BoundedLists {
    /** Each part costs a few more bytes of code this way. */
    private static final int MOST_PARTS = 12;

    private static final int LONGEST_CONSTANT = 200;

    private final Source at;
    private final Local items;
    private final Local count;
    private boolean found;

    private BoundedLists(Source at) {
        this.at = at;
        items = new Local("", "", -1, new Type.ListOf(Type.INT), at);
        count = new Local("", "", -1, Type.INT, at);
    }

    /** A block that does the same, at the same cost in steps. */
    static Code.Block filling(Code.Block block) {
        if (block.result() instanceof Code.Invoke collect
                && Stream.of("collect", "collectText", "collectSaid").anyMatch(name -> Code.isOp(name, collect))
                && last(block.steps()) instanceof Step.Quiet adding) {
            BoundedLists list = new BoundedLists(collect.at());
            Code.Block own = last(adding.body()) instanceof Step.Loop loop
                    ? list.comprehension(allButLast(adding.body()), loop)
                    : list.writtenOut(adding.body());
            if (own != null) {
                return Code.isOp("collectSaid", collect)
                        ? new Code.Block(own.steps(), Code.op("said", list.at, own.result()))
                        : own;
            }
        }
        return block;
    }

    private Code.@Nullable Block comprehension(List<Step> steps, Step.Loop loop) {
        if (loop.rounds() == null) {
            return null;
        }
        Code.Compare ended = (Code.Compare) ((Step.If) loop.body().get(0)).test();
        steps.add(new Step.Set(items, Code.op("roomFor", at, ended.right())));
        steps.add(new Step.Set(count, Code.FALSE));
        steps.add(new Step.Loop(putting(loop.body()), loop.at(), loop.paid(), loop.rounds()));
        return found ? new Code.Block(steps, Code.op("filled", at, load(items), load(count))) : null;
    }

    private Code.@Nullable Block writtenOut(List<Step> adding) {
        List<Code> parts = new ArrayList<>();
        int cost = 0;
        for (Step step : adding) {
            Code.Invoke add = (Code.Invoke) ((Step.Do) step).value();
            Code part = add.arguments().get(0);
            if (Code.isOp("add", add)) {
                parts.add(part);
            } else if (part instanceof Code.Const constant
                    && constant.value() instanceof int[] array
                    && array.length <= LONGEST_CONSTANT) {
                parts.add(new Code.Const(array.length));
                IntStream.of(array).mapToObj(Code.Const::new).forEach(parts::add);
                cost += array.length / 2;
            } else {
                return null;
            }
        }
        List<Step> steps =
                new ArrayList<>(List.of(new Step.Do(Code.op("pay", at, new Code.Const(cost + parts.size() / 2)))));
        if (parts.size() <= LONGEST_CONSTANT && parts.stream().allMatch(Code.Const.class::isInstance)) {
            return new Code.Block(
                    steps,
                    new Code.Const(parts.stream()
                            .mapToInt(part -> (Integer) ((Code.Const) part).value())
                            .toArray()));
        } else if (parts.size() > MOST_PARTS) {
            return null;
        }
        steps.add(new Step.Set(items, Code.op("roomFor", at, new Code.Const(parts.size()))));
        for (int i = 0; i < parts.size(); i++) {
            steps.add(new Step.Do(Code.op("put", at, parts.get(i), load(items), new Code.Const(i))));
        }
        return new Code.Block(steps, load(items));
    }

    /** A round ends by adding its item, under any number of conditions. */
    private List<Step> putting(List<Step> round) {
        List<Step> steps = allButLast(round);
        if (last(round) instanceof Step.If filter
                && filter.test() instanceof Code.Branch both
                && both.no().equals(Code.FALSE)) {
            // Only the last of several conditions can do without a branch.
            steps.add(new Step.If(
                    both.test(), putting(List.of(new Step.If(both.yes(), filter.yes(), List.of()))), List.of()));
        } else if (last(round) instanceof Step.If filter && added(last(filter.yes())) instanceof Code.Load item) {
            found = true;
            steps.add(new Step.Set(
                    count,
                    Code.op(
                            "putIf",
                            at,
                            new Code.Branch(filter.test(), Code.TRUE, Code.FALSE),
                            item,
                            load(items),
                            load(count))));
        } else if (last(round) instanceof Step.If condition) {
            steps.add(new Step.If(condition.test(), putting(condition.yes()), condition.no()));
        } else {
            Code item = added(last(round));
            if (item != null) {
                found = true;
                steps.add(new Step.Set(count, Code.op("put", at, item, load(items), load(count))));
            }
        }
        return steps;
    }

    private static @Nullable Code added(Step step) {
        return step instanceof Step.Do done && done.value() instanceof Code.Invoke add && Code.isOp("add", add)
                ? add.arguments().get(0)
                : null;
    }

    private Code load(Local local) {
        return new Code.Load(local, at);
    }

    private static Step last(List<Step> steps) {
        return steps.get(steps.size() - 1);
    }

    private static List<Step> allButLast(List<Step> steps) {
        return new ArrayList<>(steps.subList(0, steps.size() - 1));
    }
}
