package liege.editor.exchange;

import java.io.IOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import liege.editor.document.Page;
import liege.load.Loaded;
import liege.model.Module;
import liege.sheet.Sheet;
import liege.sheet.SheetImport;
import liege.sheet.SheetKind;
import liege.sheet.SheetTarget;
import liege.sheet.Workbook;
import liege.yaml.ModuleFiles;

/**
 * A spreadsheet that has been opened for a module.
 *
 * @param sheets the file read as each sort of table, since that decides which row holds its headers
 * @param likely what it is probably for
 */
record SheetSource(String name, Map<SheetKind, Sheet> sheets, SheetImport importing, SheetTarget likely) {
    /** May take a while. */
    static SheetSource read(String name, Workbook.Tab tab, ModuleFiles files, Page open) throws IOException {
        Map<SheetKind, Sheet> sheets = new HashMap<>();
        try {
            for (SheetKind contents : SheetKind.values()) {
                sheets.put(contents, tab.sheet(contents));
            }
        } catch (IOException e) {
            throw new IOException(name + ": " + e.getMessage(), e);
        }
        SheetImport importing = new SheetImport(files, each -> Loaded.from(each).reading());
        SheetKind contents = Collections.max(
                List.of(SheetKind.values()),
                Comparator.<SheetKind>comparingInt(
                                each -> Objects.requireNonNull(sheets.get(each)).likeness(each))
                        .thenComparing(each -> SheetCommands.page(new SheetTarget(each, open.id()))
                                .equals(open)));
        return new SheetSource(name, sheets, importing, target(contents, importing.module(), open, name));
    }

    /** The one that the file is named after, else the one that is open, else the first map, else a new one. */
    static SheetTarget target(SheetKind contents, Module module, Page open, String name) {
        SheetTarget named = SheetTarget.after(contents, name);
        List<SheetTarget> known = contents.holders(module).stream()
                .map(id -> new SheetTarget(contents, id))
                .toList();
        return Stream.<Predicate<SheetTarget>>of(
                        each -> named.id().equals(each.id()) || named.id().equals(each.id() + "-" + contents.word()),
                        each -> SheetCommands.page(each).equals(open),
                        each -> SheetCommands.page(each).sort() == Page.Sort.MAP)
                .flatMap(test -> known.stream().filter(test))
                .findFirst()
                .orElse(named);
    }

    Sheet sheet(SheetKind contents) {
        return Objects.requireNonNull(sheets.get(contents));
    }
}
