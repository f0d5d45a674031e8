package liege.sheet;

import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import liege.model.Direction;
import liege.model.IdPattern;
import liege.model.Module;

/** Finds the columns that are not attributes, by their headers and, where a header may mean something else, their cells. */
record RoleColumns(Module module, Sheet sheet, SheetKind contents) {
    private static final Pattern PICTURE = Pattern.compile("(?is).*\\.(png|jpe?g|gif|webp|svg)");
    private static final Set<String> WEAK_NAMES = Set.of("card", "piece", "unit", "space", "carta", "pieza", "unidad");

    /** The first of the open columns that may have the role. The columns that are settled so far are given. */
    OptionalInt find(
            ColumnRole role, List<String> slugs, Set<Integer> open, List<SheetColumn> settled, IntPredicate suits) {
        boolean named =
                contents.isNamedBy(settled.stream().map(SheetColumn::role).toList());
        for (String header : role.headers()) {
            // A header that is only another word for the role stays an attribute where it is declared as one.
            boolean meant = header.equals(role.word())
                    || (role.names() && !named)
                    || !(isDeclared(header) || (role == ColumnRole.NAME && WEAK_NAMES.contains(header)));
            OptionalInt found = open.stream()
                    .mapToInt(i -> i)
                    .filter(i -> meant && slugs.get(i).equals(header) && suits.test(i))
                    .findFirst();
            if (found.isPresent()) {
                return found;
            }
        }
        return OptionalInt.empty();
    }

    boolean isDeclared(String slug) {
        return contents.hasAttributes()
                && module.attributes(contents.subject()).stream()
                        .anyMatch(each -> Slugs.of(each.id()).equals(slug)
                                || Slugs.of(each.name()).equals(slug));
    }

    /** Whether the cells are what the role takes, or enough of them that the others are slips. */
    boolean suits(ColumnRole role, int column, Cells cells) {
        Predicate<String> fits = switch (role) {
            case ART -> PICTURE.asMatchPredicate();
            case LAYOUT ->
                cell -> module.layouts().stream()
                        .anyMatch(layout -> Slugs.of(layout.id()).equals(Slugs.of(cell)));
            case FACES -> cell -> KindFaceCells.ids(cell).stream().allMatch(IdPattern::isId) && !cell.matches("\\d+");
            case EVENT -> cell -> FlowText.effects(cell).isPresent();
            case OUTLINE, LABEL, VIA -> cell -> FlowText.points(cell).isPresent();
            case DIRECTION ->
                cell -> Stream.of(Direction.values()).anyMatch(way -> way.id().equalsIgnoreCase(cell));
            default -> cell -> true;
        };
        if (role == ColumnRole.FORTRESS || role == ColumnRole.ONE_WAY) {
            return cells.misfits(Cells.FLAG, column).isEmpty();
        }
        List<String> texts =
                sheet.texts(column).distinct().limit(SheetHeadings.LOOKED_AT).toList();
        return texts.stream().filter(fits).count() * 2 >= texts.size();
    }
}
