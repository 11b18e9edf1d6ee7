import { Refusal } from "../rules/refusal.ts";

/** One message for every kind of damage, so that a forger learns nothing from it. */
export function invalidToken(): Refusal {
  return new Refusal(
    "invalid-token",
    "This token is damaged, or was sealed by a key that this server does not have. Check that it was copied whole, or start a new game.",
  );
}

export function check(isValid: boolean): void {
  if (!isValid) throw invalidToken();
}
