- name: Provision as root or SYSTEM
  become: true
  # SYSTEM reaches a share as the computer, where a remote logon has no credentials to pass on.
  become_method: "{{ 'runas' if gpuready_on_windows else 'sudo' }}"
  become_user: "{{ 'SYSTEM' if gpuready_on_windows else 'root' }}"
  block:
    - name: Run this system's tasks
      ansible.builtin.include_tasks: "{{ 'windows' if gpuready_on_windows else 'linux' }}.yml"

    # There is one for each environment: NAME.json, NAME+2.json and so on. A renamed host also
    # has those of its old name. Each run dates its results anew, which is no change to the host.
    - name: Fetch the results
      ansible.builtin.fetch:
        src: "{{ item }}"
        dest: "{{ gpuready_results }}/{{ inventory_hostname }}{{ item | regex_search(gpuready_ending) }}"
        flat: true
      loop: "{{ gpuready_found.files | sort(attribute=gpuready_time) | map(attribute='path') | list }}"
      vars:
        gpuready_time: "{{ 'lastwritetime' if gpuready_on_windows else 'mtime' }}"
        gpuready_ending: '([+][0-9]+)?[.]json$'
        gpuready_newest: "{{ (gpuready_found.files | sort(attribute=gpuready_time) | last).path }}"
      when: item | regex_replace(gpuready_ending, '') == gpuready_newest | regex_replace(gpuready_ending, '')
      changed_when: false

# Only now, so that a failure has its row in the table too.
- name: Report a failure
  ansible.builtin.fail:
    msg: "Exit code {{ gpuready_run.rc }}: {{ gpuready_run.stdout | default('') or gpuready_run.msg }}"
  when: not ansible_check_mode and gpuready_run.rc not in [0, 3010]
