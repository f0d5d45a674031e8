package liege.editor;

import java.io.IOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import liege.load.Loaded;
import liege.model.Module;
import liege.sheet.Contents;
import liege.sheet.Sheet;
import liege.sheet.SheetImport;
import liege.sheet.Target;
import liege.yaml.ModuleFiles;

/**
 * A spreadsheet that has been opened for a module.
 *
 * @param sheets the file read as each sort of table, since that decides which row holds its headers
 * @param likely what it is probably for
 */
record SheetSource(String name, Map<Contents, Sheet> sheets, SheetImport importing, Target likely) {
    /** May take a while. */
    static SheetSource read(String name, byte[] bytes, ModuleFiles files, Page open) throws IOException {
        Map<Contents, Sheet> sheets = new HashMap<>();
        try {
            for (Contents contents : Contents.values()) {
                sheets.put(contents, Sheet.read(bytes, contents));
            }
        } catch (IOException e) {
            throw new IOException(name + ": " + e.getMessage(), e);
        }
        SheetImport importing = new SheetImport(files, each -> Loaded.from(each).reading());
        Contents contents = Collections.max(
                List.of(Contents.values()),
                Comparator.<Contents>comparingInt(
                                each -> Objects.requireNonNull(sheets.get(each)).likeness(each))
                        .thenComparing(each ->
                                SheetCommands.page(new Target(each, open.id())).equals(open)));
        return new SheetSource(name, sheets, importing, target(contents, importing.module(), open, name));
    }

    /** The one that the file is named after, else the one that is open, else the first map, else a new one. */
    static Target target(Contents contents, Module module, Page open, String name) {
        Target named = Target.after(contents, name);
        List<Target> known = contents.holders(module).stream()
                .map(id -> new Target(contents, id))
                .toList();
        return Stream.<Predicate<Target>>of(
                        each -> named.id().equals(each.id()) || named.id().equals(each.id() + "-" + contents.word()),
                        each -> SheetCommands.page(each).equals(open),
                        each -> SheetCommands.page(each).sort() == Page.Sort.MAP)
                .flatMap(test -> known.stream().filter(test))
                .findFirst()
                .orElse(named);
    }

    Sheet sheet(Contents contents) {
        return Objects.requireNonNull(sheets.get(contents));
    }
}
