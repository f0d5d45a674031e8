package liege.sheet;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import liege.model.GameMap;
import liege.model.IdPattern;
import liege.model.Kind;
import liege.model.Module;
import liege.model.ResultTable;

/** The map, roster, deck, table or scenario that a sheet is about. For an import it may be a new one. */
public record SheetTarget(SheetKind contents, String id) {
    /** A new one, named after a spreadsheet's file. */
    public static SheetTarget after(SheetKind contents, String fileName) {
        String slug = Slugs.of(fileName.replaceFirst("\\.[^.]*$", ""));
        return new SheetTarget(contents, slug.isEmpty() ? contents.holder() : slug);
    }

    public boolean hasValidId() {
        return IdPattern.isId(id);
    }

    /** The file that an import writes to. In an add-on it lies over the base's. */
    public String path(Module module) {
        return contents == SheetKind.TABLES
                ? table(module)
                        .map(table -> FaceColumns.path(table.source().file()))
                        .orElse(contents.folder() + "/tables.yaml")
                : contents.folder() + "/" + id + ".yaml";
    }

    /** The keys that lead to the rows' entries in that file. */
    List<String> section() {
        return contents == SheetKind.TABLES ? List.of(contents.section(), id, "rows") : List.of(contents.section());
    }

    Optional<ResultTable> table(Module module) {
        return module.ruleData().tables().stream()
                .filter(table -> table.id().equals(id))
                .findFirst();
    }

    Optional<GameMap> map(Module module) {
        return module.maps().stream().filter(map -> map.id().equals(id)).findFirst();
    }

    List<Kind> kinds(Module module) {
        if (!contents.roles().contains(ColumnRole.FACES)) {
            return List.of();
        }
        Stream<Kind> kinds = contents == SheetKind.CARDS
                ? module.decks().stream().filter(deck -> deck.id().equals(id)).flatMap(deck -> deck.cards().stream())
                : module.rosters().stream().filter(set -> set.id().equals(id)).flatMap(set -> set.kinds().stream());
        return kinds.toList();
    }
}
