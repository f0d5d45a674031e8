package liege.rulebook;

import java.util.stream.Stream;
import liege.model.Value;
import liege.rules.check.DeclaredName;

/**
 * One setting of a pack in use, as it stands.
 *
 * @param usual what it is where the module does not say
 * @param given whether the module gives the value itself
 */
record SetValue(DeclaredName declared, Value value, Value usual, boolean given) {
    /** Whether it is anything but off, nothing or zero. */
    boolean isOn() {
        return isOn(value);
    }

    static boolean isOn(Value value) {
        if (value instanceof Value.Entries entries) {
            return entries.entries().stream().anyMatch(entry -> isOn(entry.value()));
        }
        return value instanceof Value.Scalar scalar
                ? !scalar.text().matches("(?i)|0|false|no|off|null|~")
                : !((Value.Items) value).items().isEmpty();
    }

    boolean hasFormula() {
        return given && scalars(value).anyMatch(Value.Scalar::isFormula);
    }

    /** Whether it is this word, or a list that holds it. */
    boolean holds(String word) {
        return !(value instanceof Value.Entries)
                && scalars(value).anyMatch(scalar -> scalar.text().equalsIgnoreCase(word));
    }

    /** Its value for one seat, terrain or the like. A list of such things says yes of those in it. */
    Value of(String thing) {
        if (declared.holder() == null) {
            return new Value.Scalar(String.valueOf(holds(thing)), value.source());
        }
        return value instanceof Value.Entries entries ? entries.get(thing).orElse(usual) : value;
    }

    private static Stream<Value.Scalar> scalars(Value value) {
        if (value instanceof Value.Entries entries) {
            return entries.entries().stream().map(Value.Entry::value).flatMap(SetValue::scalars);
        }
        return value instanceof Value.Items list
                ? list.items().stream().flatMap(SetValue::scalars)
                : Stream.of((Value.Scalar) value);
    }
}
