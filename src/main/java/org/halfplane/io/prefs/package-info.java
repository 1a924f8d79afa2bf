/** What Halfplane keeps in the user's own folder between runs. */
@NullMarked
package org.halfplane.io.prefs;

import org.jspecify.annotations.NullMarked;
