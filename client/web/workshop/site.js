/** The first screen of the server that an invitation leads to. @param {string} invitation */
export const siteOf = (invitation) => invitation.replace(/\/r\/[^/]+$/, "");

/** As little as someone must copy from a wall or a card. @param {string} site */
export const typedAddress = (site) => site.replace(/^https?:\/\//, "");
