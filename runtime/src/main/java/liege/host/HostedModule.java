package liege.host;

import liege.model.Module;
import liege.yaml.ModuleFiles;

/**
 * What is public of a hosted game before any move.
 *
 * @param key the same for all games that can share their pictures
 * @param module with the scenario's changes
 */
public record HostedModule(String key, Module module, ModuleFiles files) {}
