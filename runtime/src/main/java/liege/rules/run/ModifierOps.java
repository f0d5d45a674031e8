package liege.rules.run;

import java.util.Arrays;
import liege.rules.type.Builtin;

/** The builtins for modifiers, the named parts of a number. */
public final class ModifierOps {
    private ModifierOps() {}

    @Builtin("modifier(text, int) -> modifier")
    public static int[] modifier(int[] name, int by) {
        int[] modifier = new int[name.length + 1];
        modifier[0] = by;
        System.arraycopy(name, 0, modifier, 1, name.length);
        return modifier;
    }

    /** As a list, which is empty for a modifier of 0, so that parts can be joined with "+". */
    @Builtin("part(text, int) -> [modifier]")
    public static int[] part(int[] name, int by) {
        if (by == 0) {
            return Machine.EMPTY;
        }
        int[] list = new int[name.length + 2];
        list[0] = name.length + 1;
        list[1] = by;
        System.arraycopy(name, 0, list, 2, name.length);
        return list;
    }

    @Builtin(".by(modifier) -> int")
    public static int by(int[] modifier) {
        return modifier.length == 0 ? 0 : modifier[0];
    }

    @Builtin(".name(modifier) -> text")
    public static int[] name(int[] modifier) {
        return modifier.length == 0 ? modifier : Arrays.copyOfRange(modifier, 1, modifier.length);
    }

    @Builtin("total([modifier]) -> int")
    public static int total(int[] list, Machine machine) {
        machine.spend(list.length / 8);
        int total = 0;
        for (int at = 0; at < list.length; at += list[at] + 1) {
            total = NumberOps.plus(total, list[at] == 0 ? 0 : list[at + 1]);
        }
        return total;
    }
}
