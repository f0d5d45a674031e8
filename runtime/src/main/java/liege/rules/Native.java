package liege.rules;

import java.lang.reflect.Method;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A Java method that compiled rules call. */
record Native(Method method, boolean changes, boolean secret) {
    private static final Map<String, Method> OPS = Stream.of(Ops.class, Frames.class, Lists.class, Numbers.class)
            .flatMap(owner -> Stream.of(owner.getDeclaredMethods()))
            .filter(method -> java.lang.reflect.Modifier.isPublic(method.getModifiers()))
            .collect(Collectors.toUnmodifiableMap(Method::getName, method -> method));

    /** One of the language's own operations, by its method's name. */
    static Native op(String name) {
        return new Native(Objects.requireNonNull(OPS.get(name), name), false, false);
    }

    Native changing() {
        return new Native(method, true, secret);
    }

    Native secretIf(boolean hidden) {
        return new Native(method, changes, hidden);
    }

    boolean takesMachine() {
        int count = method.getParameterCount();
        return count > 0 && Machine.class.isAssignableFrom(method.getParameterTypes()[count - 1]);
    }
}
