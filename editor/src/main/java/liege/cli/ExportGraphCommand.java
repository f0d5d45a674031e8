package liege.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import liege.graph.GraphExport;
import liege.model.GameMap;
import liege.yaml.ModuleFiles;
import liege.yaml.SafeWrite;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "graph", description = "Writes a map's spaces and connections as GraphML or DOT.")
@SuppressWarnings("NullAway.Init")
final class ExportGraphCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "MODULE", description = "The module to read.")
    Path module;

    @Option(names = "--id", paramLabel = "ID", description = "The map; the first by default.")
    @Nullable
    String id;

    @Option(names = "--out", required = true, paramLabel = "FILE.graphml|.dot", description = "The file to write.")
    Path out;

    @Override
    public Integer call() throws IOException {
        String name = out.toString().toLowerCase(Locale.ROOT);
        boolean dot = name.endsWith(".dot") || name.endsWith(".gv");
        if (!dot && !name.endsWith(".graphml")) {
            throw new ParameterException(spec.commandLine(), "--out names a file that ends in .graphml or .dot");
        }
        checkOut();
        List<GameMap> maps = ErrorFreeModule.read(
                        ModuleFiles.open(module), spec.commandLine().getErr())
                .maps();
        List<String> ids = maps.stream().map(GameMap::id).toList();
        GraphExport export = new GraphExport(maps.get(ids.indexOf(SheetOptions.existing(spec, "map", id, ids))));
        SafeWrite.file(out, (dot ? export.dot() : export.graphMl()).getBytes(StandardCharsets.UTF_8));
        return 0;
    }

    /** Word's templates end in .dot too. */
    private void checkOut() throws IOException {
        if (Files.isRegularFile(out)) {
            try (InputStream in = Files.newInputStream(out)) {
                String start = new String(in.readNBytes(4096), StandardCharsets.ISO_8859_1);
                if (!start.isEmpty() && (start.indexOf('\0') >= 0 || !start.contains("graph"))) {
                    throw new IOException(out + " exists and is not a graph, so it was left alone");
                }
            }
        }
    }
}
