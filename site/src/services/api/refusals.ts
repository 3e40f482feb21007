// Gives words to the errors of rooms and events. Whatever calls their routes imports identity.ts, and so this.
import { catalogue } from "../../messages/catalogue";
import en from "../../messages/en/refusals.json" with { type: "json" };
import { errorCatalogues } from "./client";

errorCatalogues.push(catalogue<string>(en));
