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
 * @param attribute for {@link ColumnRole#ATTRIBUTE}; null there asks for a new attribute, named after the header
 */
public record SheetColumn(ColumnRole role, @Nullable Attribute attribute) {
    public static final SheetColumn SKIPPED = new SheetColumn(ColumnRole.SKIPPED, null);
    public static final SheetColumn NEW_ATTRIBUTE = new SheetColumn(ColumnRole.ATTRIBUTE, null);

    /** The columns that a module has already, in the order of an export. */
    public static List<SheetColumn> all(Module module, SheetKind contents) {
        Stream<Attribute> ofFortresses =
                contents == SheetKind.SPACES ? module.attributes(Subject.FORTRESSES).stream() : Stream.of();
        return Stream.concat(
                        contents.roles().stream().map(SheetColumn::of),
                        Stream.concat(ofFortresses, module.attributes(contents.subject()).stream())
                                .map(SheetColumn::of))
                .toList();
    }

    static SheetColumn of(ColumnRole role) {
        return new SheetColumn(role, null);
    }

    static SheetColumn of(Attribute attribute) {
        return new SheetColumn(ColumnRole.ATTRIBUTE, attribute);
    }

    /** As an export writes it: {@code name}, {@code strength}, {@code fortress.siege}. */
    public String header() {
        return attribute == null ? role.word() : (isOfFortress() ? "fortress." : "") + attribute.id();
    }

    boolean isOfFortress() {
        return attribute != null && attribute.subject() == Subject.FORTRESSES;
    }
}
