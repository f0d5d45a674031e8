package liege.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Objects;
import liege.engine.Refusal;
import liege.text.Spelling;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Tells what went wrong in one line, with a stack trace only on request. */
record FailureMessages(PrintWriter err, boolean debug) {
    /** Gives the exit status. */
    int tell(Throwable failure) {
        err.println("liege: " + message(failure));
        if (debug) {
            failure.printStackTrace(err);
        }
        err.flush();
        return 1;
    }

    static String message(Throwable failure) {
        if (failure instanceof UncheckedIOException wrapped && wrapped.getCause() != null) {
            return message(wrapped.getCause());
        }
        if (failure instanceof FileSystemException file && file.getReason() == null) {
            return file.getFile() + ": " + reason(file);
        }
        if (failure instanceof OutOfMemoryError) {
            return "out of memory; allow more with LIEGE_OPTS=-Xmx4g";
        }
        boolean expected = failure instanceof IOException || failure instanceof Refusal;
        String message = Objects.toString(failure.getMessage(), "no reason was given");
        return expected ? message : "this is a fault in Liege (" + message + "); run with --debug for a report to send";
    }

    private static String reason(FileSystemException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        return failure instanceof FileAlreadyExistsException ? "it exists already" : "it cannot be used";
    }

    static String unknown(String noun, String typed, List<String> known) {
        String hint = Spelling.suggest(typed, known);
        return "no " + noun + " \"" + typed + "\""
                + (hint.isEmpty() && !known.isEmpty() ? "; use one of " + String.join(", ", known) : hint);
    }

    /** Gives the exit status. */
    static int wrongCall(ParameterException wrong) {
        CommandLine command = wrong.getCommandLine();
        PrintWriter err = command.getErr();
        if (wrong instanceof UnmatchedArgumentException unmatched
                && command.getParent() == null
                && !unmatched.isUnknownOption()
                && !unmatched.getUnmatched().isEmpty()) {
            String typed = unmatched.getUnmatched().get(0);
            err.println("liege: no command \"" + typed + "\""
                    + Spelling.suggest(typed, command.getSubcommands().keySet()));
        } else {
            err.println("liege: " + wrong.getMessage());
            UnmatchedArgumentException.printSuggestions(wrong, err);
        }
        err.print("Usage: " + command.getHelp().synopsis("Usage: ".length()));
        err.println("For more, run: " + command.getCommandSpec().qualifiedName() + " --help");
        return 2;
    }
}
