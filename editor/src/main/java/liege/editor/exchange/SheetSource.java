package liege.editor.exchange;

import static liege.editor.widget.EditorWords.say;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import liege.editor.document.Page;
import liege.load.Loaded;
import liege.sheet.Sheet;
import liege.sheet.SheetImport;
import liege.sheet.SheetKind;
import liege.sheet.SheetTarget;
import liege.sheet.TabNames;
import liege.sheet.Workbook;
import liege.yaml.ModuleFiles;
import org.jspecify.annotations.Nullable;

/**
 * A tab of a spreadsheet that has been opened for a module.
 *
 * @param files the module as it was then
 * @param encoding that of a CSV file, if somebody has chosen it
 * @param sheets the tab read as each sort of table, since that decides which row holds its headers
 */
record SheetSource(
        Path file,
        @Nullable Charset encoding,
        Workbook book,
        String tab,
        Map<SheetKind, Sheet> sheets,
        ModuleFiles files,
        SheetImport importing) {
    /** Reads the tab of that name, or the first that is not empty if there is no name. May take a while. */
    static SheetSource read(Path file, @Nullable Charset encoding, String tab, ModuleFiles files) throws IOException {
        Workbook book = Workbook.read(file, encoding);
        return new SheetSource(
                        file,
                        encoding,
                        book,
                        "",
                        Map.of(),
                        files,
                        new SheetImport(files, each -> Loaded.from(each).reading()))
                .on(tab);
    }

    /** Another tab. */
    SheetSource on(String name) throws IOException {
        Workbook.Tab found = (name.isEmpty()
                        ? book.tabs().stream()
                                .filter(Predicate.not(Workbook.Tab::isEmpty))
                                .findFirst()
                        : book.tab(name))
                .orElseThrow(() -> new IOException(
                        name.isEmpty() ? say("{0} is empty.", name()) : say("{0} has no tab {1}.", name(), name)));
        Map<SheetKind, Sheet> read = new EnumMap<>(SheetKind.class);
        try {
            for (SheetKind contents : SheetKind.values()) {
                read.put(contents, found.sheet(contents));
            }
        } catch (IOException e) {
            throw new IOException(name() + ": " + e.getMessage(), e);
        }
        return new SheetSource(file, encoding, book, found.name(), read, files, importing);
    }

    /** The same text in another encoding. */
    SheetSource in(Charset other) throws IOException {
        return new SheetSource(file, other, Workbook.read(file, other), tab, sheets, files, importing).on(tab);
    }

    String name() {
        return String.valueOf(file.getFileName());
    }

    /** What it is probably for. */
    SheetTarget likely(Page open) {
        return TabNames.target(importing.module(), tab)
                .orElseGet(() -> target(
                        Collections.max(
                                List.of(SheetKind.values()),
                                Comparator.<SheetKind>comparingInt(
                                                each -> sheet(each).likeness(each))
                                        .thenComparing(each -> SheetCommands.page(new SheetTarget(each, open.id()))
                                                .equals(open))),
                        open));
    }

    /** The one that the file is named after, else the one that is open, else the first map or scenario, else a new one. */
    SheetTarget target(SheetKind contents, Page open) {
        SheetTarget named = SheetTarget.after(contents, name());
        List<SheetTarget> known = contents.holders(importing.module()).stream()
                .map(id -> new SheetTarget(contents, id))
                .toList();
        return Stream.<Predicate<SheetTarget>>of(
                        each -> named.id().equals(each.id()) || named.id().equals(each.id() + "-" + contents.word()),
                        each -> SheetCommands.page(each).equals(open),
                        each -> !SheetLink.suits(each) && contents != SheetKind.TABLES)
                .flatMap(test -> known.stream().filter(test))
                .findFirst()
                .orElse(named);
    }

    Sheet sheet(SheetKind contents) {
        return Objects.requireNonNull(sheets.get(contents));
    }
}
