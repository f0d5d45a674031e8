package liege.rules.run;

import java.lang.reflect.Method;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.rules.type.Secrecy;

/** A Java method that compiled rules call. */
public record JavaCall(Method method, boolean changes, Secrecy secrecy) {
    private static final Map<String, Method> OPS = Stream.of(
                    MachineOps.class,
                    FrameOps.class,
                    ListOps.class,
                    NumberOps.class,
                    ModifierOps.class,
                    MappingOps.class)
            .flatMap(owner -> Stream.of(owner.getDeclaredMethods()))
            .filter(method -> java.lang.reflect.Modifier.isPublic(method.getModifiers()))
            .collect(Collectors.toUnmodifiableMap(Method::getName, method -> method));

    /** One of the language's own operations, by its method's name. */
    public static JavaCall op(String name) {
        return new JavaCall(Objects.requireNonNull(OPS.get(name), name), false, Secrecy.NONE);
    }

    public JavaCall changing() {
        return new JavaCall(method, true, secrecy);
    }

    public JavaCall with(Secrecy other) {
        return new JavaCall(method, changes, other);
    }

    public boolean takesMachine() {
        int count = method.getParameterCount();
        return count > 0 && Machine.class.isAssignableFrom(method.getParameterTypes()[count - 1]);
    }
}
