package liege.editor.exchange;

import static liege.editor.widget.EditorWords.say;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JPanel;
import liege.check.ModuleReader;
import liege.check.Reading;
import liege.editor.document.Page;
import liege.editor.form.Picker;
import liege.editor.form.PickerOption;
import liege.editor.session.EditorSession;
import liege.model.Module;
import liege.sheet.ExportedTab;
import liege.sheet.SheetExport;
import liege.sheet.SheetKind;
import liege.sheet.SheetTarget;
import liege.sheet.Workbook;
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
            case SETUPS -> say("Set-up");
        };
    }

    static Page page(SheetTarget target) {
        Page.Sort sort = switch (target.contents()) {
            case SPACES, CONNECTIONS -> Page.Sort.MAP;
            case PIECES -> Page.Sort.ROSTER;
            case CARDS -> Page.Sort.DECK;
            case SETUPS -> Page.Sort.SCENARIO;
        };
        return new Page(sort, target.id());
    }

    static List<SheetTarget> tables(Module module) {
        return Stream.of(SheetKind.values())
                .flatMap(contents -> contents.holders(module).stream().map(id -> new SheetTarget(contents, id)))
                .toList();
    }

    private FileChooser chooser(String title) {
        session.finishTyping();
        return new FileChooser().in(folder).titled(title).showing(say("Tables saved as CSV"), "csv", "tsv", "txt");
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
                    Page open = session.page();
                    BackgroundWork.run(
                            session.window(),
                            say("Import a spreadsheet"),
                            () -> SheetSource.read(
                                    file.getName(),
                                    Workbook.read(file.toPath(), null).tabs().get(0),
                                    files,
                                    open),
                            source -> new SheetDialog(session, source, revision).show());
                });
    }

    private void give() {
        List<SheetTarget> tables = tables(session.module());
        if (tables.isEmpty()) {
            session.refuse(say("There is no map, roster or deck to export."));
            return;
        }
        JPanel accessory = new JPanel(new MigLayout("insets 0 8 0 0, wrap"));
        FileChooser chooser = chooser(say("Export a spreadsheet")).beside(accessory);
        Picker which = new Picker("export-table", say("Table"));
        which.offer(tables.stream()
                .map(table -> new PickerOption(table.toString(), title(table.contents()) + ": " + table.id(), null))
                .toList());
        which.addActionListener(event -> {
            SheetTarget table = tables.get(which.getSelectedIndex());
            chooser.suggest(table.id() + "-" + table.contents().word() + ".csv");
        });
        which.setSelectedIndex(
                Math.max(0, tables.stream().map(SheetCommands::page).toList().indexOf(session.page())));
        accessory.add(new JLabel(say("Table")));
        accessory.add(which, "wmax 220");
        chooser.save(session.window(), name -> name.contains(".") ? name : name + ".csv")
                .map(Path::toFile)
                .ifPresent(file -> {
                    folder = file.getParentFile();
                    write(tables.get(which.getSelectedIndex()), file);
                });
    }

    private void write(SheetTarget table, File file) {
        String title = say("Export a spreadsheet");
        ModuleFiles files = session.document().draft().files();
        Callable<Integer> work = () -> {
            Reading reading = ModuleReader.read(files);
            if (reading.hasErrors()) {
                throw new IOException(say("The module has errors, so rows could be missing. Mend them first."));
            }
            ExportedTab tab = SheetExport.tab(files, reading.module(), table);
            WorkbookWriter.write(reading.module(), List.of(tab), file.toPath());
            return tab.rows().size() - 1;
        };
        BackgroundWork.run(
                session.window(),
                title,
                work,
                rows -> session.tell(say("Rows written to {0}: {1}.", file.getName(), rows)));
    }
}
