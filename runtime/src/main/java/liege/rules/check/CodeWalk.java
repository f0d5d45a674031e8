package liege.rules.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Visits the steps and codes of one routine, without entering the routines that it calls or lifts. */
public final class CodeWalk {
    private CodeWalk() {}

    /** Visits a node, a list of them, and all below; the visitor says whether to go below each. */
    static void over(Object node, Predicate<Object> visitor) {
        boolean leaf = node instanceof Code.Const || node instanceof Code.Load;
        if (!leaf && node instanceof List<?> list) {
            for (int i = 0; i < list.size(); i++) {
                over(list.get(i), visitor);
            }
        } else if (visitor.test(node) && !leaf) {
            over(parts(node), visitor);
        }
    }

    public static <T> List<T> find(Object root, Class<T> sort) {
        List<T> found = new ArrayList<>();
        over(root, node -> !sort.isInstance(node) || found.add(sort.cast(node)));
        return found;
    }

    /** The options that a listing offers itself, leaving out those of the choices inside their bodies. */
    public static List<Step.Option> options(List<Step> listing) {
        List<Step.Option> found = new ArrayList<>();
        over(listing, node -> !(node instanceof Step.Option option && found.add(option)));
        return found;
    }

    /** Whether some steps can wait, leaving out the bodies of the options that they list. */
    public static boolean waits(List<Step> steps) {
        boolean[] found = {false};
        over(steps, node -> {
            found[0] |= node instanceof Step.Choose
                    || node instanceof Step.Join
                    || (node instanceof Code.Call call && call.routine().waits);
            return !found[0] && !(node instanceof Step.Option);
        });
        return found[0];
    }

    /** Whether other functions may add options to a choice. */
    public static boolean borrowsOptions(Step.Choose choose) {
        return find(choose.listing(), Code.Call.class).stream().anyMatch(call -> call.routine().offers);
    }

    /** The routines that a node calls or lifts. */
    public static List<Routine> routines(Object node) {
        if (node instanceof Step.Option option) {
            return Stream.of(option.condition(), option.lifted())
                    .filter(Objects::nonNull)
                    .toList();
        }
        return node instanceof Code.Call call
                ? List.of(call.routine())
                : node instanceof Step.Fork fork ? List.of(fork.line()) : List.of();
    }

    public static List<?> parts(Object node) {
        if (node instanceof Code.Invoke invoke) {
            return invoke.arguments();
        } else if (node instanceof Code.Call call) {
            return call.arguments();
        } else if (node instanceof Code.Compare compare) {
            return List.of(compare.left(), compare.right());
        } else if (node instanceof Code.Branch branch) {
            return List.of(branch.test(), branch.yes(), branch.no());
        } else if (node instanceof Code.Block block) {
            return List.of(block.steps(), block.result());
        } else if (node instanceof Code.Public open) {
            return List.of(open.value());
        } else if (node instanceof Step.Set set) {
            return List.of(set.value());
        } else if (node instanceof Step.Do perform) {
            return List.of(perform.value());
        } else if (node instanceof Step.If branch) {
            return List.of(branch.test(), branch.yes(), branch.no());
        } else if (node instanceof Step.Loop loop) {
            return loop.body();
        } else if (node instanceof Step.Return back && back.value() != null) {
            return List.of(back.value());
        } else if (node instanceof Step.Quiet quiet) {
            return quiet.body();
        } else if (node instanceof Step.Choose choose) {
            return List.of(choose.seat(), choose.prompt(), choose.listing(), choose.otherwise());
        } else if (node instanceof Step.Option option) {
            return List.of(option.listed(), option.body());
        }
        return node instanceof Step.Explain explain ? explain.body() : List.of();
    }
}
