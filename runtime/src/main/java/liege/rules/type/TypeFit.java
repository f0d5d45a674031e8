package liege.rules.type;

import liege.rules.type.Type.Basic;
import org.jspecify.annotations.Nullable;

/** How types go together. */
public final class TypeFit {
    private TypeFit() {}

    /** Whether a value of one type may stand where another is wanted. */
    public static boolean fits(Type value, Type wanted) {
        if (value == Basic.ERROR || wanted == Basic.ERROR || value == Basic.UNKNOWN) {
            return true;
        } else if (value == Basic.NONE) {
            return wanted.allowsNone();
        } else if (value instanceof Type.ListOf list && wanted instanceof Type.ListOf other) {
            return fits(list.item(), other.item())
                    && !(list.item() == Basic.NONE && other.item().isArray());
        } else if (value instanceof Type.MapOf map && wanted instanceof Type.MapOf other) {
            return fits(new Type.ListOf(map.key()), new Type.ListOf(other.key()))
                    && fits(new Type.ListOf(map.value()), new Type.ListOf(other.value()));
        }
        return value.spelt().equals(wanted.spelt());
    }

    /** The type that holds the values of both, if there is one. */
    public static @Nullable Type join(Type a, Type b) {
        if (a.equals(b) || b == Basic.UNKNOWN) {
            return a;
        } else if (a == Basic.UNKNOWN || a == Basic.ERROR) {
            return b;
        } else if (b == Basic.ERROR) {
            return a;
        } else if (a instanceof Type.Word one && b instanceof Type.Word other) {
            boolean within =
                    one.closed() && !other.words().isEmpty() && one.words().containsAll(other.words());
            return within ? a : Type.WORD;
        } else if ((a == Basic.TEXT && b instanceof Type.Word) || (b == Basic.TEXT && a instanceof Type.Word)) {
            return Basic.TEXT;
        } else if (a instanceof Type.ListOf one && b instanceof Type.ListOf other && (fits(a, b) || fits(b, a))) {
            Type item = join(one.item(), other.item());
            return item == null ? null : new Type.ListOf(item);
        } else if (a instanceof Type.MapOf one && b instanceof Type.MapOf other && (fits(a, b) || fits(b, a))) {
            Type key = join(one.key(), other.key());
            Type value = join(one.value(), other.value());
            return key == null || value == null ? null : new Type.MapOf(key, value);
        }
        return fits(b, a) ? plain(a) : fits(a, b) ? plain(b) : null;
    }

    /** Without the range of a number or the spelling of a word, as a local or a parameter holds it. */
    public static Type plain(Type type) {
        if (type instanceof Type.ListOf list) {
            return new Type.ListOf(plain(list.item()));
        } else if (type instanceof Type.MapOf map) {
            return new Type.MapOf(plain(map.key()), plain(map.value()));
        }
        return type instanceof Type.Whole
                ? Type.INT
                : type instanceof Type.Word word && !word.closed() ? Type.WORD : type;
    }

    /** What it holds, under any depth of lists. */
    public static Type core(Type type) {
        return type instanceof Type.ListOf list ? core(list.item()) : type;
    }

    public static boolean known(Type type) {
        Type core = core(type);
        if (core instanceof Type.MapOf map) {
            return known(map.key()) && known(map.value());
        }
        return core != Basic.NONE && core != Basic.UNKNOWN && core != Basic.ERROR;
    }
}
