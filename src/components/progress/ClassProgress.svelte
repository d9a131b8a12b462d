<script lang="ts">
  import { download } from '../../browser/platform/download.ts';
  import { readProgressFiles } from '../../browser/progress/files.ts';
  import { sameValue } from '../../kit/define/values.ts';
  import { toCsv } from '../../kit/share/csv.ts';
  import {
    classTable,
    markOf,
    nameOf,
    solvedAmong,
    type Student,
    type Syllabus,
  } from '../../progress/report.ts';
  import FilePicker from '../ui/FilePicker.svelte';

  let { syllabus }: { syllabus: Syllabus } = $props();
  let students = $state.raw<Student[]>([]);
  let faults = $state.raw<string[]>([]);
  let slug = $state('');
  const lesson = $derived(syllabus.find((each) => each.slug === slug));
  const SIGNS = { '': '', solved: '✓', 'solved with the solution': '(✓)' };

  async function take(files: File[]): Promise<void> {
    const read = await readProgressFiles(files);
    // Two students may share a name or a file name, so only the very same file counts as a repeat.
    const fresh = read.students.filter(
      (student) => !students.some((other) => sameValue(other, student)),
    );
    students = [...students, ...fresh].sort((a, b) => nameOf(a).localeCompare(nameOf(b)));
    faults = read.faults;
  }
</script>

<div class="actions">
  <FilePicker label="Choose progress files" multiple {take} />
  {#if students.length}
    <select aria-label="Lesson to show" bind:value={slug}>
      <option value="">Every lesson</option>
      {#each syllabus as each (each.slug)}<option value={each.slug}>{each.title}</option>{/each}
    </select>
    <button
      type="button"
      class="chip"
      onclick={() => download('carom-class.csv', toCsv(classTable(syllabus, students)), 'text/csv')}
    >
      Export CSV
    </button>
    <button type="button" class="text-button" onclick={() => ([students, faults] = [[], []])}>
      Start again
    </button>
  {/if}
</div>
<div class="notices" role="status">
  {#each faults as fault, index (index)}<p class="notice">{fault}</p>{/each}
</div>
{#if students.length}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="class-table" role="region" aria-label="Who solved what" tabindex="0">
    <table>
      <caption>
        {lesson
          ? '(✓) means solved after seeing the solution.'
          : 'Exercises solved in each lesson.'}
      </caption>
      <thead>
        <tr>
          <th scope="col">Name</th>
          {#each lesson?.exercises ?? syllabus as { title }, index (index)}<th scope="col" {title}>
              {lesson ? title : index + 1}
            </th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each students as student (student)}
          <tr>
            <th scope="row" title={student.file}><bdi>{nameOf(student)}</bdi></th>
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
{/if}
