package liege.sheet;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import liege.model.GameMap;
import liege.model.IdPattern;
import liege.model.Kind;
import liege.model.Module;

/** The map, roster, deck or scenario that a sheet is about. For an import it may be a new one. */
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
    public String path() {
        return contents.folder() + "/" + id + ".yaml";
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
