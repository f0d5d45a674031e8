/** What the runtime's and the editor's tests share: a screen, a robot, and the report of what was skipped. */
package liege.testing;
