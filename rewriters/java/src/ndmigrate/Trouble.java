package ndmigrate;

import ndmigrate.Protocol.Place;
import ndmigrate.Protocol.Remark;
import ndmigrate.Protocol.Signature;

/**
 * What keeps a change from being written.
 *
 * @param culprit the function whose edits cause it; null if that is not known
 */
record Trouble(Signature culprit, Remark remark) {
  static Trouble of(Signature culprit, Place where, String text) {
    return new Trouble(culprit, new Remark(where, culprit.name() + ": " + text));
  }
}
