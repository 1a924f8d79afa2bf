/** Table, model, project and picture files. */
@NullMarked
package org.halfplane.io;

import org.jspecify.annotations.NullMarked;
