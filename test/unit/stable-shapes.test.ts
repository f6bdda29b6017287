import t from 'tap';
import { withStableShapes } from '../../scripts/stable-shapes.js';

void t.test('only a spread that starts an object is preceded', async (t) => {
  t.equal(
    withStableShapes('f({...a,b:{ ...c}},{d,...e},[...g],...h)'),
    'f({...null,...a,b:{ ...null,...c}},{d,...e},[...g],...h)',
  );
  const text = 'f("{...a}",`{...b}`,/{...c}/)';
  t.equal(withStableShapes(text), text);
});
