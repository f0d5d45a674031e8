package liege.editor.exchange;

import static liege.editor.widget.EditorWords.say;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JPanel;
import liege.check.ModuleReader;
import liege.check.Reading;
import liege.editor.document.Page;
import liege.editor.form.Picker;
import liege.editor.form.PickerOption;
import liege.editor.session.EditorSession;
import liege.sheet.ExportedTab;
import liege.sheet.SheetExport;
import liege.sheet.SheetKind;
import liege.sheet.SheetTarget;
import liege.sheet.TabNames;
import liege.sheet.WorkbookWriter;
import liege.ui.BackgroundWork;
import liege.ui.FileChooser;
import liege.ui.MenuCommand;
import liege.yaml.ModuleFiles;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The commands that take a module's tables to a spreadsheet and back. */
public final class SheetCommands {
    private final EditorSession session;
    private @Nullable File folder;

    public SheetCommands(EditorSession session) {
        this.session = session;
        folder = session.document()
                .draft()
                .disk()
                .origin()
                .map(Path::toAbsolutePath)
                .map(Path::getParent)
                .map(Path::toFile)
                .orElse(null);
        LinkedSheets.watch(session);
    }

    public List<MenuCommand> commands() {
        return List.of(
                new MenuCommand("import-sheet", say("Import a spreadsheet") + "…", this::take),
                new MenuCommand("export-sheet", say("Export a spreadsheet") + "…", this::give));
    }

    static String title(SheetKind contents) {
        return switch (contents) {
            case SPACES -> say("Spaces");
            case CONNECTIONS -> say("Connections");
            case PIECES -> say("Pieces");
            case CARDS -> say("Cards");
            case TABLES -> say("Table");
            case SETUPS -> say("Set-up");
        };
    }

    static Page page(SheetTarget target) {
        Page.Sort sort = switch (target.contents()) {
            case SPACES, CONNECTIONS -> Page.Sort.MAP;
            case PIECES -> Page.Sort.ROSTER;
            case CARDS -> Page.Sort.DECK;
            case TABLES -> Page.Sort.RULES;
            case SETUPS -> Page.Sort.SCENARIO;
        };
        return new Page(sort, sort == Page.Sort.RULES ? "tables" : target.id());
    }

    private FileChooser chooser(String title) {
        session.finishTyping();
        return new FileChooser()
                .in(folder)
                .titled(title)
                .showing(say("Spreadsheets"), "xlsx", "xlsm", "ods", "csv", "tsv", "txt");
    }

    private void take() {
        Optional<String> locked = session.document().draft().locked(ModuleFiles.MANIFEST);
        if (locked.isPresent()) {
            session.refuse(locked.get());
            return;
        }
        chooser(say("Import a spreadsheet"))
                .open(session.window())
                .map(Path::toFile)
                .ifPresent(file -> {
                    folder = file.getParentFile();
                    ModuleFiles files = session.document().draft().files();
                    long revision = session.document().revision();
                    BackgroundWork.run(
                            session.window(),
                            say("Import a spreadsheet"),
                            () -> WorkbookImport.of(SheetSource.read(file.toPath(), null, "", files)),
                            whole -> whole.offer(session, revision));
                });
    }

    private void give() {
        List<SheetTarget> tables = TabNames.tables(session.module());
        JPanel accessory = new JPanel(new MigLayout("insets 0 8 0 0, wrap"));
        FileChooser chooser = chooser(say("Export a spreadsheet")).beside(accessory);
        Picker which = new Picker("export-table", say("Table"));
        which.offer(Stream.concat(
                        Stream.of(new PickerOption("", say("All of them, as tabs"), null)),
                        tables.stream()
                                .map(table -> new PickerOption(
                                        table.toString(), title(table.contents()) + ": " + table.id(), null)))
                .toList());
        Supplier<Optional<SheetTarget>> chosen = () ->
                Optional.of(which.getSelectedIndex() - 1).filter(i -> i >= 0).map(tables::get);
        which.addActionListener(event -> chooser.suggest(chosen.get()
                        .map(table -> table.id() + "-" + table.contents().word())
                        .orElse(session.module().id())
                + ".xlsx"));
        which.setSelectedIndex(
                1 + tables.stream().map(SheetCommands::page).toList().indexOf(session.page()));
        accessory.add(new JLabel(say("Table")));
        accessory.add(which, "wmax 220");
        chooser.save(session.window(), name -> name.contains(".") ? name : name + ".xlsx")
                .ifPresent(file -> {
                    folder = file.toFile().getParentFile();
                    write(chosen.get(), file);
                });
    }

    /** Writes one table, or else all. */
    private void write(Optional<SheetTarget> table, Path file) {
        ModuleFiles files = session.document().draft().files();
        Callable<Integer> work = () -> {
            Reading reading = ModuleReader.read(files);
            if (reading.hasErrors()) {
                throw new IOException(say("The module has errors, so rows could be missing. Mend them first."));
            } else if (table.isEmpty() && !WorkbookWriter.takesTabs(file)) {
                throw new IOException(say("Only a file that ends in .xlsx or .ods holds several tabs."));
            }
            List<ExportedTab> tabs = table.isEmpty()
                    ? SheetExport.tabs(files, reading.module())
                    : List.of(SheetExport.tab(files, reading.module(), table.get()));
            WorkbookWriter.write(reading.module(), tabs, file);
            return tabs.stream().mapToInt(tab -> tab.rows().size() - 1).sum();
        };
        BackgroundWork.run(
                session.window(),
                say("Export a spreadsheet"),
                work,
                rows -> session.tell(say("Rows written to {0}: {1}.", String.valueOf(file.getFileName()), rows)));
    }
}
