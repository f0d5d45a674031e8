// Adds the game whose page this is to "My games".
import { remember } from "./remembered.js";

remember(location.pathname);
