package liege.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import liege.check.ModuleReader;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Problem;
import liege.yaml.ModuleFiles;
import liege.yaml.TextFile;

/** A module in memory, into which sheets are imported. */
final class Bench {
    ModuleFiles files;

    /** Paths and texts in turn. There is a manifest even if none is given. */
    Bench(String... pathsAndTexts) {
        Map<String, byte[]> all =
                new HashMap<>(Map.of("module.yaml", utf8("format: 1\nid: test\nseats: [red, blue]\n")));
        for (int i = 0; i < pathsAndTexts.length; i += 2) {
            all.put(pathsAndTexts[i], utf8(pathsAndTexts[i + 1]));
        }
        files = ModuleFiles.of(all);
        assertThat(ModuleReader.read(files).problems()).noneMatch(Problem::isError);
    }

    static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    /** Imports into the map, roster or deck {@code t}. */
    ImportPlan take(SheetKind contents, String csv) throws IOException {
        return take(new SheetTarget(contents, "t"), utf8(csv));
    }

    ImportPlan take(SheetTarget target, byte[] csv) throws IOException {
        SheetImport importing = new SheetImport(files, ModuleReader::read);
        ImportPlan result = importing.plan(sheet(csv, target.contents()), target, Map.of());
        files = files.with(importing.bytes(result.texts()));
        return result;
    }

    /** Imports every tab of a workbook. */
    List<ImportPlan> take(Path workbook) throws IOException {
        SheetImport importing = new SheetImport(files, ModuleReader::read);
        List<SheetImport.Job> jobs = new ArrayList<>();
        for (var tab : TabNames.match(
                        importing.module(), Workbook.read(workbook, null).tabs())
                .entrySet()) {
            jobs.add(new SheetImport.Job(tab.getValue().sheet(tab.getKey().contents()), tab.getKey(), Map.of()));
        }
        List<ImportPlan> plans = importing.plan(jobs);
        files = files.with(importing.bytes(ImportPlan.texts(plans)));
        return plans;
    }

    void export(Path workbook) throws IOException {
        WorkbookWriter.write(module(), SheetExport.tabs(files, module()), workbook);
    }

    String text(String path) throws IOException {
        return TextFile.decode(files.read(path)).text();
    }

    Module module() {
        return ModuleReader.read(files).module();
    }

    GameMap map() {
        return module().maps().get(0);
    }

    static Sheet sheet(byte[] csv, SheetKind contents) throws IOException {
        return Workbook.ofText(csv, null).tabs().get(0).sheet(contents);
    }

    String exported(SheetTarget target) throws IOException {
        return DelimitedText.text(SheetExport.tab(files, module(), target).rows(), ',');
    }

    static List<String> faults(ImportPlan result) {
        return result.faults().stream().map(ImportPlan.Fault::message).toList();
    }
}
