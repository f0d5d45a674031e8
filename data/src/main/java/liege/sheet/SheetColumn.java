package liege.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import liege.model.Attribute;
import liege.model.Attribute.Subject;
import liege.model.Card;
import liege.model.Kind;
import liege.model.Module;
import liege.model.ValueType;
import org.jspecify.annotations.Nullable;

/**
 * Where the cells of one column go.
 *
 * @param attribute for {@link ColumnRole#ATTRIBUTE}; null there asks for a new attribute, named after the header
 * @param face the face that the attribute, art or layout is for; null for the piece or card itself
 */
public record SheetColumn(
        ColumnRole role,
        @Nullable Attribute attribute,
        @Nullable String face) {
    public static final SheetColumn SKIPPED = of(ColumnRole.SKIPPED);
    public static final SheetColumn NEW_ATTRIBUTE = of(ColumnRole.ATTRIBUTE);

    /** The columns that a module has already, in the order of an export. */
    public static List<SheetColumn> all(Module module, SheetKind contents) {
        List<SheetColumn> all = new ArrayList<>();
        contents.roles().stream()
                .filter(role -> !role.isOptional())
                .map(SheetColumn::of)
                .forEach(all::add);
        if (contents == SheetKind.SPACES) {
            module.attributes(Subject.FORTRESSES).forEach(attribute -> all.add(of(attribute)));
        }
        if (contents.hasAttributes()) {
            module.attributes(contents.subject()).forEach(attribute -> all.add(of(attribute)));
        }
        contents.roles().stream()
                .filter(ColumnRole::isOptional)
                .map(SheetColumn::of)
                .forEach(all::add);
        if (contents.roles().contains(ColumnRole.FACES)) {
            List<Kind> kinds = module.kinds().stream()
                    .filter(kind -> (kind instanceof Card) == (contents == SheetKind.CARDS))
                    .toList();
            all.addAll(FaceColumns.used(kinds, all));
        }
        return all;
    }

    static SheetColumn of(ColumnRole role) {
        return new SheetColumn(role, null, null);
    }

    static SheetColumn of(Attribute attribute) {
        return new SheetColumn(ColumnRole.ATTRIBUTE, attribute, null);
    }

    /** The same for a face, or with null for the piece or card itself. */
    SheetColumn on(@Nullable String other) {
        return new SheetColumn(role, attribute, other);
    }

    /** The key that it is written under. */
    String key() {
        return attribute == null ? role.word() : attribute.id();
    }

    /** As an export writes it: {@code name}, {@code strength}, {@code reduced strength}, {@code fortress.siege}. */
    public String header() {
        return (face != null ? face + " " : isOfFortress() ? "fortress." : "") + key();
    }

    boolean isOfFortress() {
        return attribute != null && attribute.subject() == Subject.FORTRESSES;
    }

    /** Whether a face can differ from its piece in this. */
    boolean suitsFaces() {
        return attribute != null || role == ColumnRole.ART || role == ColumnRole.LAYOUT;
    }

    /** Whether its cells are numbers. */
    boolean isNumeric() {
        return attribute != null
                ? attribute.type() instanceof ValueType.Whole
                : Set.of(ColumnRole.X, ColumnRole.Y, ColumnRole.COUNT, ColumnRole.SIZE)
                        .contains(role);
    }
}
