package liege.cli;

import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;

/** The console of Windows, which reads a program's output in an old code page unless it is told otherwise. */
final class WindowsConsole {
    private static final int UTF_8 = 65001;

    private WindowsConsole() {}

    /** The code page belongs to the console and outlives this program, so it is put back at the end. */
    static void useUtf8() {
        if (Platform.isWindows()) {
            int before = call("GetConsoleOutputCP");
            call("SetConsoleOutputCP", UTF_8);
            Runtime.getRuntime().addShutdownHook(new Thread(() -> call("SetConsoleOutputCP", before)));
        }
    }

    private static int call(String function, Object... arguments) {
        return NativeLibrary.getInstance("kernel32").getFunction(function).invokeInt(arguments);
    }
}
