/**
 * Games played by JSON messages: the referee, the server that hosts games over WebSocket and HTTP, and the host's client. It
 * reaches games through the engine's public classes, and sends a viewer nothing of a game but that viewer's views.
 */
@NullMarked
package liege.host;

import org.jspecify.annotations.NullMarked;
