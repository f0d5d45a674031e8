package liege.sheet;

import java.util.List;
import java.util.stream.Stream;
import liege.model.Attribute;
import liege.model.Attribute.Subject;
import liege.model.Module;
import org.jspecify.annotations.Nullable;

/**
 * Where the cells of one column go.
 *
 * @param attribute for {@link Role#ATTRIBUTE}; null there asks for a new attribute, named after the header
 */
public record Column(Role role, @Nullable Attribute attribute) {
    public static final Column SKIPPED = new Column(Role.SKIPPED, null);
    public static final Column NEW_ATTRIBUTE = new Column(Role.ATTRIBUTE, null);

    /** The columns that a module has already, in the order of an export. */
    public static List<Column> all(Module module, Contents contents) {
        Stream<Attribute> ofFortresses =
                contents == Contents.SPACES ? module.attributes(Subject.FORTRESSES).stream() : Stream.of();
        return Stream.concat(
                        contents.roles().stream().map(Column::of),
                        Stream.concat(ofFortresses, module.attributes(contents.subject()).stream())
                                .map(Column::of))
                .toList();
    }

    static Column of(Role role) {
        return new Column(role, null);
    }

    static Column of(Attribute attribute) {
        return new Column(Role.ATTRIBUTE, attribute);
    }

    /** As an export writes it: {@code name}, {@code strength}, {@code fortress.siege}. */
    public String header() {
        return attribute == null ? role.word() : (isOfFortress() ? "fortress." : "") + attribute.id();
    }

    boolean isOfFortress() {
        return attribute != null && attribute.subject() == Subject.FORTRESSES;
    }
}
