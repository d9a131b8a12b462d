<script lang="ts">
  import { hasNamesake, lastWorked, nameOf, type Student } from '../../progress/class-list.ts';
  import { markOf, solvedAmong, type Syllabus } from '../../progress/report.ts';

  interface Props {
    syllabus: Syllabus;
    /** The lesson whose exercises are the columns, or '' for a column to each lesson. */
    slug: string;
    students: readonly Student[];
    ticked: readonly Student[];
  }
  let { syllabus, slug, students, ticked = $bindable() }: Props = $props();
  const lesson = $derived(syllabus.find((each) => each.slug === slug));
  const SIGNS = { '': '', solved: '✓', 'solved with the solution': '(✓)' };

  function toggle(student: Student): void {
    ticked = ticked.includes(student)
      ? ticked.filter((other) => other !== student)
      : [...ticked, student];
  }

  function lastSeen(student: Student): string {
    const at = lastWorked(student);
    if (!at) return 'No work yet';
    return new Date(at).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="class-table" role="region" aria-label="Who solved what" tabindex="0">
  <table>
    <caption>
      <span>
        {lesson
          ? '(✓) means solved after seeing the solution.'
          : 'Exercises solved in each lesson.'}
      </span>
    </caption>
    <thead>
      <tr>
        <th scope="col">Name</th>
        {#each lesson?.exercises ?? syllabus as { title }, index (index)}
          <th scope="col" {title}>{lesson ? title : index + 1}</th>
        {/each}
      </tr>
    </thead>
    <tbody translate="no">
      {#each students as student (student)}
        <tr>
          <th scope="row" title={student.files.join(', ')}>
            <label>
              <input
                type="checkbox"
                checked={ticked.includes(student)}
                onchange={() => toggle(student)}
              />
              <span>
                <bdi>{nameOf(student)}</bdi>
                {#if hasNamesake(student, students)}
                  <small><bdi>{student.files.join(', ')}</bdi></small>
                  <small>{lastSeen(student)}</small>
                {/if}
              </span>
            </label>
          </th>
          {#if lesson}
            {#each lesson.exercises as { id } (id)}
              {const mark = $derived(markOf(student.progress, id))}
              <td style:--share={mark ? 1 : 0} title={mark}>{SIGNS[mark]}</td>
            {/each}
          {:else}
            {#each syllabus as { slug: each, exercises } (each)}
              {const solved = $derived(solvedAmong(student.progress, exercises))}
              <td style:--share={solved / exercises.length}>
                {solved ? `${solved}/${exercises.length}` : ''}
              </td>
            {/each}
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
